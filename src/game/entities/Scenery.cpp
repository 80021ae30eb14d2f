#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"

#include "game/art/Theme.h"
#include <algorithm>

namespace cogwick {
namespace {

/// Draws a picture that moves. `scale` is its size over its own.
using Animation = void (*)(DrawList& list, Sprite picture, float scale, float time);

void swing(DrawList& list, Sprite picture, float /*scale*/, float time) {
    const Vec2 toHook{0, picture.rect.size.y / 2};
    const Vec2 hook = picture.rect.toWorld(toHook);
    picture.rect.angle += 0.05F * std::sin(1.6F * time + hook.x);
    picture.rect.center = hook - rotated(toHook, picture.rect.angle);
    list.add(picture);
}

void bob(DrawList& list, Sprite picture, float scale, float time) {
    picture.rect.center.y += 0.15F * scale * std::sin(0.9F * time + picture.rect.center.x);
    list.add(picture);
}

void windmill(DrawList& list, Sprite picture, float scale, float time) {
    list.add(picture);
    list.add(Sprite{"scenery/windmill_sails",
                    {picture.rect.toWorld({0, 1.8F * scale}), Vec2{7, 7} * scale,
                     std::fmod(-0.4F * time, 2 * pi)}});
}

void clock(DrawList& list, Sprite picture, float scale, float time) {
    list.add(picture);
    const float ticks = std::floor(time) + std::min(8 * (time - std::floor(time)), 1.0F);
    for (const auto& [minutes, length] :
         {std::pair(50 + ticks / 12, 0.65F), std::pair(10 + ticks, 0.95F)}) {
        const float angle = -2 * pi * std::fmod(minutes / 60, 1.0F);
        list.add(Sprite{"scenery/clock_hand",
                        {picture.rect.center + rotated({0, 1.5F * length * scale}, angle),
                         Vec2{0.6F, 3.6F * length} * scale, angle}});
    }
}

void chimney(DrawList& list, Sprite picture, float scale, float time) {
    constexpr int puffs = 5;
    for (int i = 0; i < puffs; ++i) {
        const float life = std::fmod(0.2F * time + static_cast<float>(i) / puffs, 1.0F);
        const float size = 0.35F + 0.65F * life;
        list.add(
            Sprite{"effects/puff",
                   {picture.rect.toWorld(Vec2{-1.5F * life * life, 3.3F + 3.5F * life} * scale),
                    Vec2{2, 2} * scale},
                   Color::rgb(0xB9CCE6).faded(0.4F * (1 - life)),
                   {size, size}});
    }
    list.add(picture);
}

struct Glow {
    float height;                 ///< Above the picture's centre.
    std::optional<Color> color{}; ///< By default the theme's candlelight.
};

struct Picture {
    std::string_view sprite;
    Vec2 size;
    Animation animation = nullptr;
    bool hangs = false;
    std::optional<Glow> glow{};

    std::string_view name() const { return sprite.substr(sprite.find('/') + 1); }
};

constexpr bool hanging = true;
constexpr Color foxfire = Color::rgb(0x5FF2DC);
constexpr auto pictures = std::to_array<Picture>({
    {"scenery/bush", {2, 1.1F}},
    {"scenery/tree", {4, 5.2F}},
    {"scenery/pine", {2.6F, 5.2F}},
    {"scenery/fence", {2, 1}},
    {"scenery/sign", {1.1F, 1.3F}},
    {"scenery/mushrooms", {0.9F, 0.7F}},
    {"scenery/cog", {3, 2}},
    {"scenery/arch", {4, 4}},
    {"scenery/cottage", {5, 4.5F}},
    {"scenery/windmill", {5, 8}, windmill},
    {"scenery/haystack", {2, 1.6F}},
    {"scenery/well", {2, 2.6F}},
    {"scenery/reeds", {1.4F, 1.3F}},
    {"scenery/snow_pine", {2.6F, 5.2F}},
    {"scenery/chimney", {2, 7}, chimney},
    {"scenery/tank", {4, 4}},
    {"scenery/pipes", {4, 2.5F}},
    {"scenery/crystals", {1.6F, 1.4F}},
    {"scenery/shed", {5, 3.8F}},
    {"scenery/crane", {5, 6}},
    {"scenery/snowman", {1.1F, 1.7F}},
    {"scenery/bell", {3, 3.6F}, swing, hanging},
    {"scenery/clock", {8, 8}, clock, hanging},
    {"scenery/pillar", {1.4F, 6}},
    {"scenery/banner", {1.4F, 4}, swing, hanging},
    {"scenery/candles", {1.2F, 1.8F}, nullptr, !hanging, Glow{0.6F}},
    {"scenery/shelf", {2.6F, 3}},
    {"scenery/weights", {1.6F, 5}, nullptr, hanging},
    {"scenery/lantern", {0.6F, 2}, swing, hanging, Glow{-0.6F}},
    {"scenery/oak", {9, 10}},
    {"scenery/barn", {8, 6}},
    {"scenery/scarecrow", {1.6F, 2.6F}},
    {"scenery/sunflowers", {2, 2.4F}},
    {"scenery/beehives", {2.4F, 1.6F}},
    {"scenery/balloon", {5, 8}, bob, hanging},
    {"scenery/standing_stones", {5, 3.5F}},
    {"scenery/bunting", {6, 1.2F}, nullptr, hanging},
    {"scenery/headframe", {6, 9}},
    {"scenery/furnace", {5, 6}, nullptr, !hanging, Glow{-1.5F}},
    {"scenery/locomotive", {8, 4}},
    {"scenery/pylon", {3, 9}},
    {"scenery/icefall", {4, 8}},
    {"scenery/hooks", {2, 4}, swing, hanging},
    {"scenery/kelp", {1.6F, 4}},
    {"scenery/glowcaps", {1.6F, 1.4F}, nullptr, !hanging, Glow{0.2F, foxfire}},
    {"scenery/statue", {4, 7}},
    {"scenery/waterwheel", {6, 6}},
    {"scenery/wreck", {7, 3.5F}},
    {"scenery/outfall", {3, 5}},
    {"scenery/column", {1.6F, 7}},
    {"scenery/jellyfish", {1.2F, 1.8F}, bob, hanging, Glow{0.4F, foxfire}},
    {"scenery/orrery", {6, 6}},
    {"scenery/organ", {7, 8}},
    {"scenery/rose_window", {6, 6}, nullptr, hanging},
    {"scenery/telescope", {5, 5}},
    {"scenery/hourglass", {2.4F, 4}},
    {"scenery/gargoyle", {2.4F, 2.4F}},
    {"scenery/thresher", {6, 5}},
    {"scenery/boiler", {5, 6}},
    {"scenery/angler", {7, 4.5F}, nullptr, hanging},
});

/// A picture with no body.
class Scenery : public RenderableObject {
public:
    Scenery(PlatformerGameScene& scene, const RotatedRectF& rect, const Picture& picture,
            bool isMounted)
        : RenderableObject(scene.takeObjectId(), rect), _picture(picture),
          _theme(Theme::of(scene.level())), _isMounted(isMounted) {
        setSprite(picture.sprite);
        setLayer(layers::scenery);
    }

    std::string_view type() const override { return "Scenery"; }
    // Its motion is too slight to be worth storing for a rewind.
    bool isStill() const override { return !_isMounted; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float scale = pose.size.y / _picture.size.y;
        if (_picture.animation != nullptr) {
            _picture.animation(list, {_picture.sprite, pose}, scale, age());
        } else {
            RenderableObject::draw(list, pose);
        }
        if (const std::optional<Glow>& glow = _picture.glow) {
            const Vec2 source = pose.toWorld({0, glow->height * scale});
            drawGlow(list, source, 2 * scale,
                     glow->color.value_or(_theme.candleLight)
                         .faded(0.36F + 0.05F * std::sin(9 * age() + source.x)));
        }
    }

private:
    const Picture& _picture;
    const Theme& _theme;
    bool _isMounted;
};

const Picture& pictureOf(const LevelObject& object) {
    return *std::ranges::find(pictures, object.text("sprite"), &Picture::name);
}

RotatedRectF sceneryRect(const LevelObject& object) {
    RotatedRectF rect = object.rect();
    rect.size = object.has("size") ? rect.size : pictureOf(object).size;
    return rect;
}

float footOfScenery(const LevelObject& object) {
    return pictureOf(object).hangs ? 0 : sceneryRect(object).size.y / 2;
}

RenderableObject& createScenery(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Scenery>(sceneryRect(object), pictureOf(object), object.has("mount"));
}

fields::Rows sceneryFields() {
    std::vector<std::string_view> names(pictures.size());
    std::ranges::transform(pictures, names.begin(), &Picture::name);
    FieldSpec size = fields::size({});
    size.fallback.reset();
    size.help = "By default the picture's own.";
    return {fields::position(), fields::choice("sprite", names, "The picture."), size,
            fields::angle(), fields::mount()};
}

} // namespace

const EntityType& sceneryType() {
    static const EntityType type{{.type = "Scenery",
                                  .help = "A picture with no body.",
                                  .fields = fields::table({sceneryFields()}),
                                  .role = EntityRole::Picture,
                                  .synonyms = "decoration decor prop tree bush",
                                  .body = EntityBody::None,
                                  .footDepth = footOfScenery},
                                 createScenery,
                                 {.group = "Pictures"}};
    return type;
}

} // namespace cogwick

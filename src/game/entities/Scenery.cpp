#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"

#include <algorithm>

namespace cogwick {
namespace {

struct Picture {
    std::string_view sprite;
    Vec2 size;

    std::string_view name() const { return sprite.substr(sprite.find('/') + 1); }
};

constexpr std::array<Picture, 9> pictures{{
    {"scenery/bush", {2, 1.1F}},
    {"scenery/tree", {4, 5.2F}},
    {"scenery/pine", {2.6F, 5.2F}},
    {"scenery/fence", {2, 1}},
    {"scenery/sign", {1.1F, 1.3F}},
    {"scenery/mushrooms", {0.9F, 0.7F}},
    {"scenery/cog", {3, 2}},
    {"scenery/arch", {4, 4}},
    {"scenery/cottage", {5, 4.5F}},
}};

/// A picture with no body.
class Scenery : public RenderableObject {
public:
    Scenery(PlatformerGameScene& scene, const RotatedRectF& rect, std::string_view sprite)
        : RenderableObject(scene.takeObjectId(), rect) {
        setSprite(sprite);
        setLayer(layers::scenery);
    }

    std::string_view type() const override { return "Scenery"; }
    bool isStill() const override { return true; }
};

RenderableObject& create(PlatformerGameScene& scene, const LevelObject& object) {
    const Picture& picture = *std::ranges::find(pictures, object.text("sprite"), &Picture::name);
    RotatedRectF rect = object.rect();
    rect.size = object.has("size") ? rect.size : picture.size;
    return scene.add<Scenery>(rect, picture.sprite);
}

fields::Rows sceneryFields() {
    std::vector<std::string_view> names(pictures.size());
    std::ranges::transform(pictures, names.begin(), &Picture::name);
    FieldSpec size = fields::size({});
    size.fallback.reset();
    size.help = "By default the picture's own.";
    return {fields::position(), fields::choice("sprite", names, "The picture."), size,
            fields::angle()};
}

} // namespace

const EntityType& sceneryType() {
    static const EntityType type{
        {"Scenery", "A picture with no body.", fields::table({sceneryFields()})}, create};
    return type;
}

} // namespace cogwick

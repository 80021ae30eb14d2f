#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "game/art/Decor.h"
#include "game/objects/AreaField.h"
#include "physics/Outlines.h"

namespace cogwick {
namespace {

class Spikes : public Trigger {
public:
    Spikes(PlatformerGameScene& scene, const RotatedRectF& area, const Region& region)
        : Trigger(scene, area, region, scene.player().id(), [&scene] { scene.player().kill(); }),
          _region(shifted(region, -area.center)) {}

    std::string_view type() const override { return "Spikes"; }
    bool boundsFollowRect() const override { return true; }
    bool isSafe() const override { return false; }

    void update(float dt) override {
        Trigger::update(dt);
        if (occupied()) { // A player who came in under shelter may have lost it.
            scene().player().kill();
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        if (!_region.empty()) {
            drawAlongOutline(list, pose);
            return;
        }
        drawTiled(list, "entities/spike", pose, {pose.size.y, pose.size.y});
        // A glint runs along the points.
        const float sweep = 3 * age() + pose.center.x;
        const float along = std::fmod(std::abs(sweep), std::max(pose.size.x, 3.0F) + 2);
        if (along < pose.size.x) {
            const float size = std::abs(std::sin(pi * along / pose.size.y));
            list.add(
                Sprite{"effects/spark",
                       {pose.toWorld({along - pose.size.x / 2, pose.size.y * 0.4F}), {0.4F, 0.4F}},
                       {},
                       {size, size}});
        }
    }

private:
    /// Their points reach the outline from within.
    void drawAlongOutline(DrawList& list, const RotatedRectF& pose) const {
        const float depth = std::min({0.5F, pose.size.x / 2, pose.size.y / 2});
        for (const Polygon& ring : _region) {
            Vec2 from = ring.back();
            for (const Vec2 to : ring) {
                const Vec2 middle =
                    lerp(from, to, 0.5F) + turnedLeft(normalized(to - from)) * (depth / 2);
                drawTiled(list, "entities/spike",
                          {pose.toWorld(middle),
                           {length(to - from), depth},
                           pose.angle + angleOf(from - to)},
                          {depth, depth});
                from = to;
            }
        }
    }

    Region _region; ///< From its centre. Empty for a plain row.
};

std::optional<FieldFault> checkSpikes(const LevelObject& object) {
    return object.has("outline") ? checkArea(object, "outline") : std::nullopt;
}

RenderableObject& createSpikes(PlatformerGameScene& scene, const LevelObject& object) {
    const Region region = object.has("outline") ? regionInside(object.points("outline")) : Region{};
    if (region.empty()) {
        return scene.add<Spikes>(object.rect(), region);
    }
    return scene.add<Spikes>(RotatedRectF{boundsOf(region).center(), boundsOf(region).size()},
                             region);
}

} // namespace

const EntityType& spikesType() {
    static const EntityType type{
        {.type = "Spikes",
         .help = "Kill the player on touch, and block nothing.",
         .fields = fields::table(
             {{fields::position(),
               fields::size({1, 0.5F}),
               fields::angle(),
               fields::mount(),
               {.key = "outline",
                .kind = FieldKind::Points,
                .help = "A polygon in the level that kills, in place of its rectangle."}}}),
         .check = checkSpikes,
         .synonyms = "hazard trap thorn",
         .body = EntityBody::Fixed},
        createSpikes,
        {.group = "Dangers"}};
    return type;
}

} // namespace cogwick

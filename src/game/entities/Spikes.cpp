#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "game/art/Decor.h"

namespace cogwick {
namespace {

class Spikes : public Trigger {
public:
    Spikes(PlatformerGameScene& scene, const RotatedRectF& area)
        : Trigger(scene, area, scene.player().id(), [&scene] { scene.player().kill(); }) {}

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
};

RenderableObject& createSpikes(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Spikes>(object.rect());
}

} // namespace

const EntityType& spikesType() {
    static const EntityType type{
        {.type = "Spikes",
         .help = "Kill the player on touch, and block nothing.",
         .fields = fields::table(
             {{fields::position(), fields::size({1, 0.5F}), fields::angle(), fields::mount()}}),
         .synonyms = "hazard trap thorn",
         .body = EntityBody::Fixed},
        createSpikes,
        {.group = "Dangers"}};
    return type;
}

} // namespace cogwick

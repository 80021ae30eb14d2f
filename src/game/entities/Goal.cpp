#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "game/art/Decor.h"

namespace cogwick {
namespace {

constexpr Vec2 beaconSize{2.4F, 3.6F};
constexpr float beaconLightHeight = 2.7F; // m

constexpr Effect goalEffect{
    .sound = "goal",
    .bursts = {Burst{particles::glitter, 60, {16, 16}, {0, 4}}, Burst{particles::ring, 1}}};

class Goal : public Trigger {
public:
    Goal(PlatformerGameScene& scene, const RotatedRectF& area)
        : Trigger(scene, area, scene.player().id(), [this] { finish(); }) {
        setLayer(layers::machinery);
    }

    std::string_view type() const override { return "Goal"; }
    bool boundsFollowRect() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const bool lit = scene().progress().finished();
        list.add(standing(lit ? "entities/goal_on" : "entities/goal_off", pose, beaconSize));
        drawGlow(list, light(), lit ? 4.5F : 1,
                 lampLight.faded((lit ? 0.6F : 0.25F) + 0.1F * std::sin(3 * age())));
    }

private:
    Vec2 light() const { return obb().toWorld({0, beaconLightHeight - obb().size.y / 2}); }

    void finish() {
        if (!scene().progress().finished() && !scene().player().isDead()) {
            scene().progress().finishStep = scene().stepCount();
            scene().playEffect(goalEffect, light(), GameEvent::Kind::GoalReached);
        }
    }
};

RenderableObject& createGoal(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Goal>(object.rect());
}

} // namespace

const EntityType& goalType() {
    static const EntityType type{
        {.type = "Goal",
         .help = "A beacon that stands at the bottom of its area. Reaching it finishes the level.",
         .fields = fields::table({{fields::position(), fields::size({2, 2})}}),
         .role = EntityRole::Goal,
         .synonyms = "exit finish finishline end beacon flag",
         .body = EntityBody::Fixed},
        createGoal,
        {.group = "Level"}};
    return type;
}

} // namespace cogwick

#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "game/LevelLoader.h"
#include "game/art/Decor.h"

namespace cogwick {
namespace {

constexpr Vec2 lampSize{1, 2.4F};
constexpr float lanternHeight = 1.95F; // m

class Checkpoint : public Trigger {
public:
    Checkpoint(PlatformerGameScene& scene, const RotatedRectF& area, std::size_t index)
        : Trigger(scene, area, scene.player().id(), [this] { light(); }), _index(index) {
        setLayer(layers::machinery);
    }

    std::string_view type() const override { return "Checkpoint"; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        list.add(standing(isLit() ? "entities/checkpoint_on" : "entities/checkpoint_off", pose,
                          lampSize));
        if (isLit()) {
            drawGlow(list, foot() + Vec2{0, lanternHeight}, 2.4F,
                     lampLight.faded(0.5F + 0.05F * std::sin(7 * age())));
        }
    }

private:
    Vec2 foot() const { return obb().toWorld({0, -obb().size.y / 2}); }
    bool isLit() const {
        return scene().progress().checkpoint && scene().progress().checkpoint->index == _index;
    }

    void light() {
        if (isLit()) {
            return;
        }
        // A lamp that was set a little into the ground must not bring the player back inside it.
        const std::optional<RaycastHit> ground =
            scene().raycast(position(), {0, -1}, obb().size.y / 2, {CollisionCategory::Static});
        scene().progress().checkpoint = {_index, ground ? ground->point : foot()};
        scene().gameEvents().post(
            {GameEvent::Kind::CheckpointLit, foot() + Vec2{0, lanternHeight}});
    }

    std::size_t _index;
};

RenderableObject& createCheckpoint(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Checkpoint>(object.rect(), indexIn(scene.level(), object));
}

} // namespace

const EntityType& checkpointType() {
    static const EntityType type{{"Checkpoint",
                                  "A lamp that stands at the bottom of its area. After a death the "
                                  "player returns to the last one lit.",
                                  fields::table({{fields::position(), fields::size({1.5F, 2})}})},
                                 createCheckpoint};
    return type;
}

} // namespace cogwick

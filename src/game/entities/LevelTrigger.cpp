#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"

namespace cogwick {
namespace {

/// The Trigger that a level can place. Its message stays up while the player is inside.
class LevelTrigger : public Trigger {
public:
    LevelTrigger(PlatformerGameScene& scene, const LevelObject& object)
        : Trigger(scene, object.rect(), scene.player().id(), [this] { act(); }), _object(object) {}

    bool boundsFollowRect() const override { return true; }

    void update(float dt) override {
        Trigger::update(dt);
        if (occupied() && _object.has("message")) {
            scene().showMessage(_object.text("message"));
        }
    }

private:
    void act() {
        if (_object.has("gravity")) {
            scene().setGravity(_object.pair("gravity"));
        }
        if (auto* target = _object.has("target") ? scene().find(_object.text("target")) : nullptr) {
            const std::string& action = _object.text("action");
            target->setFreezed(action == "toggle" ? !target->freezed() : action == "freeze");
        }
    }

    LevelObject _object;
};

RenderableObject& createTrigger(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<LevelTrigger>(object);
}

} // namespace

const EntityType& triggerType() {
    static const EntityType type{
        {.type = "Trigger",
         .help = "An invisible area that acts each time the player enters.",
         .fields =
             fields::table({{fields::position(),
                             fields::size({2, 2}),
                             fields::angle(),
                             {.key = "message", .kind = FieldKind::Text, .help = "A text to show."},
                             {.key = "target",
                              .kind = FieldKind::Reference,
                              .help = "The object that `action` is done to."},
                             fields::choice("action", {"toggle", "freeze", "thaw"},
                                            "A frozen object neither moves nor collides."),
                             {.key = "gravity",
                              .kind = FieldKind::Vector,
                              .range = {-1000, 1000},
                              .help = "The world's new gravity."}}}),
         .synonyms = "sensor zone area region"},
        createTrigger,
        {.group = "Level", .picture = "editor/trigger", .isInvisible = true}};
    return type;
}

} // namespace cogwick

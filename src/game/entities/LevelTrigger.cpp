#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "cogwick/game/Wiring.h"
#include "core/PlainText.h"
#include "game/joints/Joint.h"
#include "game/wiring/WireFields.h"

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

    std::string flaw(bool isTargeted) const override {
        for (const std::string& name : _object.names("target")) {
            if (const auto* joint = scene().find<Joint>(name);
                joint != nullptr && joint->hasMotor() && !_object.isSet("action")) {
                return "makes " + inQuotes(name) +
                       R"( let go; to run its motor, give it "action": "power")";
            }
        }
        return Trigger::flaw(isTargeted);
    }

private:
    void act() {
        if (_object.has("gravity")) {
            scene().setGravity(_object.pair("gravity"));
        }
        const std::string& action = _object.text("action");
        // All are decided first, since the parts of a machine freeze together.
        std::vector<std::pair<Object*, bool>> changes;
        for (const std::string& name : _object.names("target")) {
            if (Object* target = scene().find(name); target != nullptr && action != "power") {
                changes.emplace_back(target,
                                     action == "toggle" ? !target->freezed() : action == "freeze");
            }
        }
        for (const auto& [target, freezes] : changes) {
            target->setFreezed(freezes);
        }
    }

    LevelObject _object;
};

class PowerTrigger : public LevelTrigger, public WireSource {
public:
    using LevelTrigger::LevelTrigger;

    bool sense(float /*dt*/) override { return occupied(); }
};

bool givesPower(const LevelObject& trigger) {
    return trigger.text("action") == "power";
}

fields::Rows triggerWires() {
    fields::Rows rows = fields::wires();
    rows.front().help = "What `action` is done to.";
    rows.front().whyNot = [](const LevelObject& trigger, const LevelObject& target,
                             const ObjectFinder& find) {
        return givesPower(trigger) ? whyNotWired(trigger, target, find) : "";
    };
    rows.back().fallback = false; // It can't be seen, so by default nor can its wires.
    return rows;
}

RenderableObject& createTrigger(PlatformerGameScene& scene, const LevelObject& object) {
    return givesPower(object) ? scene.add<PowerTrigger>(object) : scene.add<LevelTrigger>(object);
}

} // namespace

const EntityType& triggerType() {
    static const EntityType type{
        {.type = "Trigger",
         .help = "An invisible area that acts each time the player enters.",
         .fields = fields::table(
             {{fields::position(),
               fields::size({2, 2}),
               fields::angle(),
               {.key = "message", .kind = FieldKind::Text, .help = "A text to show."},
               fields::mount(),
               fields::choice("action", {"toggle", "freeze", "thaw", "power"},
                              "A frozen object neither moves nor collides. `power` makes it a "
                              "source, which is on while the player is inside."),
               {.key = "gravity",
                .kind = FieldKind::Vector,
                .range = {-1000, 1000},
                .help = "The world's new gravity."}},
              triggerWires()}),
         .synonyms = "sensor zone area region",
         .body = EntityBody::Fixed},
        createTrigger,
        {.group = "Level", .picture = "editor/trigger", .isInvisible = true}};
    return type;
}

} // namespace cogwick

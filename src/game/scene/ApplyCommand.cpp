#include "game/scene/ApplyCommand.h"

#include "cogwick/game/Player.h"
#include "game/joints/Joint.h"
#include "game/scene/DragSpring.h"
#include "game/scene/Layers.h"

#include <algorithm>

namespace cogwick {
namespace {

void spawn(const Command& command, PlatformerGameScene& scene) {
    const EntityType* type = scene.catalogue().find(command.text);
    if (type == nullptr || type->schema.role == EntityRole::Player) {
        return;
    }
    LevelObject object(type->schema);
    const FieldSpec* position = object.spec("position");
    const auto needsMore = [](const FieldSpec& field) {
        return field.required && field.key != "position";
    };
    if (position != nullptr && std::ranges::none_of(object.table(), needsMore) &&
        !refusal(*position, command.vector)) {
        object.set("position", command.vector);
        scene.add(object);
    }
}

void setProperty(std::string_view key, float value, RigidObject& object) {
    const Material& material = object.def().material;
    if (key == "mass") {
        object.setMass(value);
    } else if (key == "friction") {
        object.setSurface(value, material.restitution);
    } else if (key == "restitution") {
        object.setSurface(material.friction, value);
    }
}

void applyToObject(const Command& command, RigidObject& object, PlatformerGameScene& scene) {
    using enum Command::Kind;
    if (command.kind == ApplyForce) {
        object.applyForce(command.vector);
    } else if (command.kind == SetVelocity) {
        object.setVelocity(command.vector);
    } else if (command.kind == Teleport) {
        object.teleport(command.vector);
    } else if (command.kind == SetKinematic) {
        object.setKinematic(command.number != 0);
    } else if (command.kind == SetProperty) {
        setProperty(command.text, command.number, object);
    } else if (command.kind == SetLayer) {
        object.setFilter(Layers(scene.level()).putOn(object.def().filter, command.text));
    } else if (command.kind == SetMask) {
        object.setFilter(Layers(scene.level())
                             .setMeeting(object.def().filter, command.text, command.number != 0));
    } else if (command.kind == Drag && command.number != 0) {
        scene.dragSpring().hold(object, command.vector);
    } else if (command.kind == Drag) {
        scene.dragSpring().letGo();
    }
}

} // namespace

void apply(const Command& command, PlatformerGameScene& scene) {
    using enum Command::Kind;
    if (command.kind == SetGravity) {
        scene.setGravity(command.vector);
    } else if (command.kind == SetTuning) {
        scene.player().setTuning(command.text, command.number);
    } else if (command.kind == Spawn) {
        spawn(command, scene);
    } else if (command.kind == SetInvulnerable) {
        scene.progress().invulnerable = command.number != 0;
    } else if (command.kind == GiveUp) {
        scene.player().dieOf("gave up");
    } else if (auto* any = scene.find(command.object);
               any != nullptr && command.kind == SetFreezed) {
        any->setFreezed(command.number != 0);
    } else if (auto* rigid = dynamic_cast<RigidObject*>(any)) {
        applyToObject(command, *rigid, scene);
    } else if (auto* joint = dynamic_cast<Joint*>(any);
               joint != nullptr && command.kind == SetProperty) {
        joint->setMotorField(command.text, command.number);
    }
}

} // namespace cogwick

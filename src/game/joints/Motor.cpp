#include "game/joints/Motor.h"

#include "core/ByName.h"

namespace cogwick {
namespace {

constexpr std::array<std::string_view, 3> idleNames{"hold", "coast", "return"};

FieldSpec idleField() {
    return fields::choice(
        "idle", {idleNames.begin(), idleNames.end()},
        "What a wired motor does with no wire on: brakes, runs free, or drives backward.");
}

FieldSpec effortField(std::string_view key, std::string_view help) {
    return fields::number(key, 1000, {0, 1e7}, help);
}

} // namespace

fields::Rows Motor::turningFields() {
    return {{.key = "motorSpeed",
             .range = {-3600, 3600},
             .help = "Gives it a motor. Degrees a second, counter-clockwise; 0 is a brake.",
             .frame = FieldFrame::Handed},
            effortField("motorTorque", "At which the motor stalls, in N·m."),
            idleField()};
}

fields::Rows Motor::slidingFields() {
    return {{.key = "motorSpeed",
             .range = {-100, 100},
             .help = "Gives it a motor. In m/s; 0 is a brake."},
            effortField("motorForce", "At which the motor stalls, in N."),
            idleField()};
}

bool Motor::isIn(const LevelObject& object) {
    return object.isSet("motorSpeed") || object.isSet("motorTorque") || object.isSet("motorForce");
}

Motor::Motor(const LevelObject& object) : _idle(byName<Idle>(idleNames, object.text("idle"))) {
    const float speed = object.has("motorSpeed") ? object.number("motorSpeed") : 0;
    _full = object.has("motorTorque") ? Setting{toRadians(speed), object.number("motorTorque")}
                                      : Setting{speed, object.number("motorForce")};
}

Motor::Setting Motor::settingFor(float drive) const {
    if (drive != 0) {
        return {_full.speed * drive, _full.effort};
    }
    return {_idle == Idle::Return ? -_full.speed : 0, _idle == Idle::Coast ? 0 : _full.effort};
}

} // namespace cogwick

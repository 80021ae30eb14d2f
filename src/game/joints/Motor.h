#pragma once

#include "cogwick/game/CommonFields.h"

namespace cogwick {

/// A joint's motor, in Box2D's units.
class Motor {
public:
    struct Setting {
        float speed = 0;
        float effort = 0; ///< The most torque or force.

        bool operator==(const Setting&) const = default;
    };

    static fields::Rows turningFields();
    static fields::Rows slidingFields();
    static bool isIn(const LevelObject& object);

    explicit Motor(const LevelObject& object);

    /// `drive` is what its wires say: 1, 0 or -1.
    Setting settingFor(float drive) const;

private:
    enum class Idle : std::uint8_t { Hold, Coast, Return };

    Setting _full;
    Idle _idle;
};

} // namespace cogwick

#pragma once

#include "cogwick/game/Effect.h"

#include <algorithm>

namespace cogwick {

/// Shakes the camera for the few events that deserve it, and never by much.
class Shake {
public:
    /// `distance` is from the player.
    void feel(const Effect& effect, float distance) {
        constexpr float feltWithin = 20; // m
        _strength =
            std::max(_strength, std::clamp(effect.shake, 0.0F, 1.0F) * (1 - distance / feltWithin));
    }

    void advance(float seconds) {
        constexpr float longest = 0.4F; // s
        _strength = std::max(_strength - seconds / longest, 0.0F);
        _time = _strength > 0 ? _time + seconds : 0;
    }

    Vec2 offset() const {
        constexpr float farthest = 0.22F; // m
        return Vec2{0.6F * std::sin(67 * _time), std::cos(53 * _time)} * (farthest * _strength);
    }

private:
    float _strength = 0;
    float _time = 0;
};

} // namespace cogwick

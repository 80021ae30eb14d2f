#pragma once

#include "cogwick/game/Events.h"

#include <algorithm>

namespace cogwick {

/// Shakes the camera for the few events that deserve it, and never by much.
class Shake {
public:
    /// `distance` is from the player.
    void hear(const GameEvent& event, float distance) {
        constexpr float feltWithin = 20; // m
        using enum GameEvent::Kind;
        const GameEvent::Kind kind = event.kind;
        const float strength = kind == Exploded || kind == BossDefeated  ? 1
                               : kind == BossSlammed || kind == BossHurt ? 0.8F
                               : kind == PlayerDied                      ? 0.5F
                                                                         : event.effect.shake;
        _strength = std::max(_strength, strength * (1 - distance / feltWithin));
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

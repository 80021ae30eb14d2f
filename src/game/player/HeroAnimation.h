#pragma once

#include "cogwick/game/Events.h"
#include "cogwick/game/Player.h"
#include "game/player/Hold.h"

namespace cogwick {

/// Poses and draws the hero's parts. It only watches the simulation.
class HeroAnimation {
public:
    /// `velocity` is over the ground. Returns the event, if a foot or a hand has just come down.
    std::optional<GameEvent::Kind> update(Player::Stance stance, Vec2 velocity, float dt);
    void fired() { _throw = 1; }
    void setHold(std::optional<Hold::Kind> hold);
    void draw(DrawList& list, Vec2 center, float facing, float time) const;

private:
    /// Angles are in radians, and positive swings a limb forward.
    struct Pose {
        float frontLeg = 0;
        float backLeg = 0;
        float frontArm = 0;
        float backArm = 0;
        float lean = 0;
        float bob = 0; ///< m
        float scarf = 0;
        float armReach = 0; ///< m by which the arms lengthen
    };

    Pose poseFor(Player::Stance stance, Vec2 velocity) const;

    void poseArms(Pose& pose) const;

    Pose _pose;
    std::optional<Hold::Kind> _hold;
    Player::Stance _stance = Player::Stance::Airborne;
    Vec2 _velocity;
    float _stride = 0; ///< The phase of the walk, in radians.
    float _squash = 0; ///< Positive is flat and wide.
    float _throw = 0;  ///< Fades from 1 after a fireball or a throw.
};

} // namespace cogwick

#pragma once

#include "game/player/Steps.h"
#include "game/player/Surroundings.h"

namespace cogwick {

/// Keeps the player on the ground. Left alone, a rigid body flies off crests, loses speed in dips,
/// slides on landing and is left behind by a platform that turns round.
class Footing {
public:
    /// Moving away from the ground faster than this, in m/s, is leaving it.
    static constexpr float takeOffSpeed = 1.5F;

    Footing(const PlatformerGameScene& scene, Player& player)
        : _scene(scene), _player(player), _around(scene, player), _steps(scene, player) {}

    /// The share of its acceleration that the player has on that ground.
    static float gripOn(const RigidObject& ground);

    bool onGround() const;
    /// Only while onGround().
    const Surface& ground() const { return *_ground; }
    /// Of the ground that it stands on, or last stood on.
    Vec2 groundVelocity() const { return _groundVelocity; }
    /// Whether it could push off from something that isn't ground: it has just bounced on rubber,
    /// or is wedged between steep slopes.
    bool canPushOff() const { return _canPushOff; }

    const Steps& steps() const { return _steps; }

    /// Drives it along the ground, toward `speed` to the right as the ground sees it.
    void walk(float speed, float maxAcceleration);
    /// In the air: shortens the last step of a fall, so that it ends on the ground and not in it.
    void prepareLanding();
    /// Lets go of the ground. Contacts outlive a take-off, so the next step's are ignored.
    void leave();
    /// Forgets the velocity that the last ground lent it.
    void loseMomentum() { _groundVelocity = {}; }
    /// Judges the step that has just run. True if it landed.
    bool afterStep();

    void describe(StateVisitor& visitor) const;

private:
    bool crossStep(Vec2 groundVelocity, float speed);
    Vec2 followGround(float speed) const;
    void keepGround();
    bool isWedged() const;
    void land(const Surface& surface);

    const PlatformerGameScene& _scene;
    Player& _player;
    Surroundings _around;
    Steps _steps;
    std::optional<Surface> _ground;
    Vec2 _groundVelocity;
    Vec2 _heading{1, 0};     ///< The way that rightward walking went in the last step.
    Vec2 _plannedVelocity;   ///< For the last step in the air, before the solver had its say.
    float _plannedSpeed = 0; ///< Likewise, along the ground.
    bool _landingPrepared = false;

    bool _onEdge = false; ///< Of a step, and held at its height by crossStep().
    bool _justLeft = false;
    bool _canPushOff = false;
};

} // namespace cogwick

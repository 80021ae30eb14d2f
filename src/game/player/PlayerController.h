#pragma once

#include "cogwick/game/Events.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/player/Footing.h"
#include "game/player/Hands.h"
#include "game/player/JumpWatch.h"
#include "game/player/LadderGrip.h"
#include "game/player/Swimming.h"

namespace cogwick {

/// Turns input into forces and impulses on the player's body.
class PlayerController {
public:
    PlayerController(PlatformerGameScene& scene, Player& player, const PlayerTuning& tuning);

    /// Before Box2D's step.
    void step(const StepInput& input, float dt);
    /// After it, once the body's pose has been read.
    void afterStep();

    /// Something threw the player: ends the jump, dash or climb under way.
    void launched();
    void teleported();
    /// In this step. `normal` points to the other.
    void touched(const RigidObject& other, Vec2 normal) { _jumpWatch.touched(other, normal); }
    /// Something is pushing on it through the next step.
    void pushed(Vec2 force);
    void refillDash() { _airDashes = 0; }
    /// Posts an event at the player's feet, with the substance of what it stands on.
    void announce(GameEvent::Kind kind, Vec2 velocity);

    Player::Stance stance() const;
    float facing() const { return _facing; }
    const Footing& footing() const { return _footing; }
    const LadderGrip& ladder() const { return _ladder; }
    Hands& hands() { return _hands; }
    Swimming& swimming() { return _swimming; }
    bool dropsThroughPlatforms() const;
    void describe(StateVisitor& visitor) const;

private:
    /// Seconds since something last happened.
    struct Stopwatch {
        static constexpr float never = 1000;
        float seconds = never;

        void advance(float dt) { seconds = std::min(seconds + dt, never); }
        /// With a little slack, so that ten steps of 0.01F are within 0.1.
        bool within(float limit) const { return seconds <= limit + 1e-4F; }
    };

    void keepTime(const StepInput& input, float dt);
    bool hasDash() const { return static_cast<float>(_airDashes) <= _tuning.extraDashes; }
    void tryDash();
    void tryLadder(const StepInput& input);
    void tryJump(const StepInput& input);
    void takeOff(float height);
    void riseAt(float speed);
    void dash(const StepInput& input, float dt);
    void walk(const StepInput& input);
    void swim(const StepInput& input);
    void leaveCord(std::string_view why);
    bool isSwimming() const;
    bool isHanging() const { return _hands.are(Hold::Kind::Hanging) && !_footing.onGround(); }
    void fly(const StepInput& input, float dt);
    void steerInAir(const StepInput& input);
    void slipRoundCeilingCorner(float dt);

    float wantedSpeed(const StepInput& input) const;
    bool facesSteepSlope(float direction) const;
    void setGravityShare(float share);
    void leaveGroundIfLifted(Vec2 force);
    /// Only on the step of the press. While it waits in the buffer, the reason stays the same.
    void explainRefusedJump();

    PlatformerGameScene& _scene;
    Player& _player;
    const PlayerTuning& _tuning;
    Surroundings _around;
    Footing _footing;
    LadderGrip _ladder;
    Hands _hands;
    Swimming _swimming;

    float _facing = 1;
    Stopwatch _sinceGround;
    Stopwatch _sinceJumpPress;
    Stopwatch _sinceTakeOff;
    Stopwatch _sinceWallJump;
    Stopwatch _sinceDash;
    Stopwatch _sinceDrop;
    float _dashLeft = 0; ///< Metres.
    float _fallSpeed = 0;
    int _airDashes = 0;     ///< Since they were last refilled.
    bool _jumpHeld = false; ///< Since the take-off of the jump under way.
    bool _wallSliding = false;
    bool _isFlung =
        false; ///< From a swing, whose speed it keeps until it lands or steers against it.
    JumpWatch _jumpWatch;
};

} // namespace cogwick

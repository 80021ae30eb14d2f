#include "game/player/PlayerController.h"

#include "cogwick/game/PlatformerGameScene.h"

#include <fmt/format.h>

#include "game/forces/Pushes.h"
#include "game/player/Explain.h"
#include "game/player/Hauling.h"
#include "game/player/HeroEffects.h"
#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

constexpr Vec2 right{1, 0};
constexpr Vec2 up{0, 1};

constexpr float atOnce = 1e5F;        // m/s²: reaches any speed in one step
constexpr float fallBraking = 150;    // m/s², down to a slide's or a fall's top speed
constexpr float wallSlideGap = 0.04F; // m
constexpr float wallJumpGap = 0.15F;  // m
constexpr float takeOffPause = 0.15F; // s before a wall or a ladder can be used again
constexpr float dropTime = 0.06F;     // s for which one-way platforms let a drop through
constexpr float dropSpeed = 3;        // m/s
constexpr float dashJumpBoost = 1.4F; // times the run speed

} // namespace

PlayerController::PlayerController(PlatformerGameScene& scene, Player& player,
                                   const PlayerTuning& tuning)
    : _scene(scene), _player(player), _tuning(tuning), _around(scene, player),
      _footing(scene, player), _ladder(scene, player), _hands(scene, _footing),
      _swimming(scene, player), _jumpWatch(scene, player, _sinceTakeOff.seconds) {}

void PlayerController::step(const StepInput& input, float dt) {
    leaveGroundIfLifted({}); // By gravity alone, if that points up.
    _swimming.beginStep();
    const bool canRise =
        _hands.are(Hold::Kind::Hanging) || (_swimming.isInWater() && !_swimming.isAtSurface());
    if (_swimming.isAfloat() || (canRise && input.vertical() > 0)) {
        _footing.leave();
    }
    keepTime(input, dt);
    if (const auto* hauling = dynamic_cast<const Hauling*>(_hands.hold())) {
        _facing = hauling->side();
    } else if (input.horizontal() != 0 && _dashLeft <= 0 &&
               !_sinceWallJump.within(_tuning.wallJumpLock)) {
        _facing = input.horizontal();
    }
    if (_dashLeft <= 0 && !_ladder.isInPassage()) {
        _hands.reach(input);
    }
    if (input.pressed.has(Action::Dash)) {
        tryDash();
    }
    tryLadder(input);
    if (_sinceJumpPress.within(_tuning.jumpBuffer)) {
        tryJump(input);
    } else if (_sinceJumpPress.within(_tuning.jumpBuffer + dt)) {
        explain(_scene, "jump forgotten: pressed {:.2f} s ago, limit {:.2f}",
                _sinceJumpPress.seconds, _tuning.jumpBuffer);
    }
    if (_sinceJumpPress.seconds == 0) {
        explainRefusedJump();
    }

    _wallSliding = false;
    _fallSpeed = -_player.velocity().y;
    setGravityShare(1);
    if (_dashLeft > 0) {
        dash(input, dt);
    } else if (_ladder.isHolding()) {
        _footing.leave();
        setGravityShare(0);
        _ladder.climb(input);
    } else if (_footing.onGround()) {
        walk(input);
    } else if (isSwimming()) {
        swim(input);
    } else if (isHanging()) {
        _footing.loseMomentum();
        _jumpHeld = false;
        _jumpWatch.endRise("caught a rope");
    } else {
        fly(input, dt);
    }
    const bool isFree = stance() == Player::Stance::Airborne;
    _isFlung = _hands.work(input) == Hold::Kind::Hanging || (_isFlung && isFree);
    _jumpWatch.beforeStep();
}

void PlayerController::pushed(Vec2 force) {
    leaveGroundIfLifted(force);
    _jumpWatch.pushed(force);
}

void PlayerController::afterStep() {
    _jumpWatch.afterStep();
    const bool wasOnGround = _footing.onGround();
    if (_footing.afterStep()) {
        _jumpHeld = false;
        _jumpWatch.landed();
        announce(GameEvent::Kind::Landed, {0, -_fallSpeed});
        explain(_scene, "landed on {}", _footing.ground().object().label());
    } else if (wasOnGround && !_footing.onGround()) {
        explain(_scene, "left the ground without jumping");
    }
}

void PlayerController::keepTime(const StepInput& input, float dt) {
    for (Stopwatch* watch : {&_sinceGround, &_sinceJumpPress, &_sinceTakeOff, &_sinceWallJump,
                             &_sinceDash, &_sinceDrop}) {
        watch->advance(dt);
    }
    if (input.pressed.has(Action::Jump)) {
        _sinceJumpPress = {0};
    }
    if (_footing.onGround() || _footing.canPushOff() || _ladder.isHolding() || isHanging() ||
        (isSwimming() && _swimming.isAtSurface())) {
        _sinceGround = {0};
        _airDashes = _dashLeft <= 0 ? 0 : _airDashes;
    }
}

void PlayerController::tryDash() {
    if (_tuning.dashDistance == 0) {
        explain(_scene, "dash refused: dashDistance is 0");
    } else if (_dashLeft > 0) {
        explain(_scene, "dash refused: already dashing");
    } else if (_ladder.isInPassage()) {
        explain(_scene, "dash refused: climbing through ground");
    } else if (!hasDash()) {
        explain(_scene, "dash refused: already used in this time in the air");
    } else if (_sinceDash.within(_tuning.dashCooldown)) {
        explain(_scene, "dash refused: the last ended {:.2f} s ago, cooldown {:.2f}",
                _sinceDash.seconds, _tuning.dashCooldown);
    } else {
        explain(_scene, "dash");
        _jumpWatch.endRise("dashed");
        leaveCord("dashed");
        _dashLeft =
            _tuning.dashDistance + _tuning.dashSpeed * _scene.dt(); // One more step, to stop in.
        _airDashes = _footing.onGround() ? 0 : _airDashes + 1; // Only a dash in the air uses it up.
        _ladder.letGo();
        _jumpHeld = false;
        announce(GameEvent::Kind::Dashed, {_facing * _tuning.dashSpeed, 0});
    }
}

void PlayerController::tryLadder(const StepInput& input) {
    // Grabbing in mid-leap would only slow it down, and would let jumps chain up the ladder.
    const bool outpacesClimbing = _player.velocity().y * input.vertical() > _tuning.climbSpeed;
    const bool wasClimbing = _ladder.isHolding();
    if (!wasClimbing && (input.vertical() == 0 || _dashLeft > 0 || outpacesClimbing ||
                         _hands.are(Hold::Kind::Hanging) || _sinceTakeOff.within(takeOffPause))) {
        return;
    }
    _ladder.reach(input.vertical());
    if (_ladder.isHolding() && !wasClimbing) {
        explain(_scene, "took hold of a ladder");
        _jumpWatch.endRise("took hold of a ladder");
        _jumpHeld = false;
        _footing.loseMomentum();
    }
}

void PlayerController::tryJump(const StepInput& input) {
    if (_ladder.isInPassage()) {
        return;
    }
    if (_footing.onGround() && input.held.has(Action::Down) &&
        _footing.ground().object().def().oneWay) {
        _player.setVelocity({_player.velocity().x, _footing.groundVelocity().y - dropSpeed});
        _footing.leave();
        _dashLeft = 0;
        _sinceDrop = {0};
        explain(_scene, "dropped through a one-way platform");
        _sinceJumpPress = _sinceGround = {};
    } else if (_ladder.isHolding() && input.held.has(Action::Down)) {
        _ladder.letGo();
        _sinceTakeOff = {0};
        _sinceJumpPress = _sinceGround = {};
        explain(_scene, "let go of the ladder");
    } else if (_sinceGround.within(_tuning.coyoteTime)) {
        if (_sinceGround.seconds > 0) {
            explain(_scene, "jump in coyote time: left the ground {:.2f} s ago",
                    _sinceGround.seconds);
        } else if (_sinceJumpPress.seconds > 0) {
            explain(_scene, "jump from the buffer: pressed {:.2f} s ago", _sinceJumpPress.seconds);
        } else {
            explain(_scene, "jump");
        }
        constexpr float poorPush = 0.7F; // A rope or water gives way.
        const bool givesWay = isHanging() || isSwimming();
        leaveCord("jumped off");
        takeOff(_tuning.jumpHeight * (givesWay ? poorPush : 1));
    } else if (_tuning.wallJumpHeight > 0 && !_sinceTakeOff.within(takeOffPause)) {
        for (const float side : {_facing, -_facing}) {
            if (_around.hasWall(side, wallJumpGap)) {
                _footing.loseMomentum();
                takeOff(_tuning.wallJumpHeight);
                _player.setVelocity({-side * _tuning.wallJumpSpeed, _player.velocity().y});
                _facing = -side;
                _sinceWallJump = {0};
                announce(GameEvent::Kind::KickedWall, _player.velocity());
                explain(_scene, "wall jump");
                return;
            }
        }
    }
}

void PlayerController::takeOff(float height) {
    // From the level's gravity and not the present one, so that lower gravity means higher jumps.
    const float gravity =
        std::max(-_scene.level().scene.pair("gravity").y, 1.0F) * _tuning.gravityScale;
    // The float at the apex adds height of its own, and the solver loses the speed that gravity
    // takes in half a substep.
    const float floatBonus = _tuning.apexSpeed * _tuning.apexSpeed * (1 / _tuning.apexGravity - 1);
    const float rise = 2 * gravity * height * _hands.jumpShare();
    const float speed = std::sqrt(std::max(rise - floatBonus, rise * _tuning.apexGravity)) +
                        gravity * _scene.dt() / 8;

    if (std::exchange(_dashLeft, 0) > 0) {
        _player.setVelocity(
            {_footing.groundVelocity().x + _facing * _tuning.runSpeed * dashJumpBoost, 0});
    }
    riseAt(std::max(speed + std::max(_footing.groundVelocity().y, 0.0F), _player.velocity().y));
    _footing.leave();
    _ladder.letGo();
    _jumpHeld = _scene.stepLog().jumped = true;
    _jumpWatch.tookOff();
    _sinceJumpPress = _sinceGround = {};
    _sinceTakeOff = {0};
    announce(GameEvent::Kind::Jumped, _player.velocity());
}

// Not jump(), which acts only on the ground: coyote time, walls and ladders are in the air.
void PlayerController::riseAt(float speed) {
    giveImpulse(_scene, _player, {0, _player.mass() * (speed - _player.velocity().y)});
}

void PlayerController::dash(const StepInput& input, float dt) {
    _dashLeft = std::max(_dashLeft - _tuning.dashSpeed * dt, 0.0F);
    _sinceDash = {0};
    const float speed = _facing * std::max(std::min(_dashLeft / dt, _tuning.dashSpeed),
                                           _facing * wantedSpeed(input));
    if (_footing.onGround()) {
        _footing.walk(facesSteepSlope(_facing) ? 0 : speed, atOnce);
    } else {
        setGravityShare(0);
        _player.move(right, _footing.groundVelocity().x + speed, atOnce);
        _player.setVelocity({_player.velocity().x, 0});
        _footing.prepareLanding();
    }
}

void PlayerController::walk(const StepInput& input) {
    const float grip = Footing::gripOn(_footing.ground().object());
    // On an icy slope it slides if it idles, but can always get up again.
    const float downhillPull =
        dot(_scene.gravity(), turnedRight(_footing.ground().normal)) * _tuning.gravityScale;
    const float climbingAid = std::max(-downhillPull * input.horizontal(), 0.0F);
    const float speed = facesSteepSlope(input.horizontal()) ? 0 : wantedSpeed(input);
    _footing.walk(_hands.hold() != nullptr ? _hands.hold()->walkingSpeed(speed) : speed,
                  _tuning.groundAcceleration * grip + climbingAid);
}

bool PlayerController::isSwimming() const {
    return _swimming.isInWater() && !_footing.onGround() && !_sinceTakeOff.within(takeOffPause) &&
           !(_hands.are(Hold::Kind::Hanging) && _scene.input().vertical() > 0);
}

void PlayerController::swim(const StepInput& input) {
    constexpr float climbHeight = 2.4F; // m: its feet are well under the surface
    _footing.loseMomentum();
    _jumpHeld = false;
    _jumpWatch.endRise("it is in water");
    if (input.horizontal() != 0 && input.vertical() >= 0 &&
        _swimming.isAtLowBank(input.horizontal())) {
        explain(_scene, "climbed out of the water");
        takeOff(climbHeight / _hands.jumpShare());
        _jumpHeld = false;
    } else {
        _swimming.swim(input);
    }
}

void PlayerController::leaveCord(std::string_view why) {
    if (_hands.are(Hold::Kind::Hanging)) {
        _hands.letGo(why);
        _isFlung = true;
    }
}

void PlayerController::fly(const StepInput& input, float dt) {
    const Vec2 velocity = _player.velocity();
    if (_jumpHeld && !input.held.has(Action::Jump)) {
        _jumpHeld = false;
        if (const float lift = std::max(_footing.groundVelocity().y, 0.0F); velocity.y > lift) {
            riseAt(lift + (velocity.y - lift) * _tuning.jumpCut);
            explain(_scene, "jump cut short: released after {:.2f} s", _sinceTakeOff.seconds);
        }
    }
    if (_jumpHeld && std::abs(velocity.y) < _tuning.apexSpeed) {
        setGravityShare(_tuning.apexGravity);
    }
    steerInAir(input);
    slipRoundCeilingCorner(dt);
    _footing.prepareLanding();

    _wallSliding = velocity.y < 0 && input.horizontal() != 0 &&
                   _around.hasWall(input.horizontal(), wallSlideGap);
    const float fastestFall = _wallSliding ? _tuning.wallSlideSpeed : _tuning.maxFallSpeed;
    if (_player.velocity().y + _scene.gravity().y * _tuning.gravityScale * dt < -fastestFall) {
        // Strong upward gravity brakes by itself.
        _player.move(up, -fastestFall,
                     std::max(fallBraking - _scene.gravity().y * _tuning.gravityScale, 0.0F));
    }
}

void PlayerController::steerInAir(const StepInput& input) {
    const float lent = _footing.groundVelocity().x;
    if (lent != 0 && _around.hasWall(std::copysign(1.0F, lent), wallSlideGap)) {
        _footing.loseMomentum();
    }
    if (_sinceWallJump.within(_tuning.wallJumpLock) || facesSteepSlope(input.horizontal())) {
        return;
    }
    _isFlung = _isFlung && _player.velocity().x * input.horizontal() >= 0;
    if (_isFlung && std::abs(_player.velocity().x) > std::abs(wantedSpeed(input))) {
        return;
    }
    // Steering is relative to the ground that it left, which is how that ground's momentum is kept.
    const float speed = _player.velocity().x - _footing.groundVelocity().x;
    const bool coasts = std::abs(speed) > std::max(_tuning.runSpeed, _tuning.walkSpeed) &&
                        speed * input.horizontal() >= 0;
    _player.move(right, _footing.groundVelocity().x + wantedSpeed(input),
                 coasts ? _tuning.momentumDrag : _tuning.airAcceleration);
}

void PlayerController::slipRoundCeilingCorner(float dt) {
    constexpr float clearance = 0.015F; // m
    const Vec2 velocity = _player.velocity();
    if (velocity.y <= 0) {
        return;
    }
    const Vec2 head = _around.head();
    for (const Surface& surface : _around.near(head + Vec2{0, velocity.y * dt}, clearance)) {
        const float away = std::copysign(1.0F, head.x - surface.point.x);
        const float overlap = Surroundings::radius - std::abs(head.x - surface.point.x);
        const bool headsUnder = (velocity.x - _footing.groundVelocity().x) * away < -1;
        if (!surface.isCorner || !surface.isFirm() || surface.point.y <= head.y || overlap <= 0 ||
            overlap > _tuning.cornerNudge + 1e-3F || headsUnder) {
            continue;
        }
        const Vec2 shift{away * (overlap + clearance), 0};
        const auto isFree = [&](Vec2 center) {
            return _around.near(center + shift, -clearance).empty();
        };
        if (isFree({head.x, surface.point.y}) && isFree(head) && isFree(_around.foot())) {
            // Not teleport(): the picture should glide, and the jump go on.
            b2Body_SetTransform(_player.bodyId(), toB2(_player.position() + shift), toB2Rot(0));
            explain(_scene, "nudged {:.2f} m round a ceiling's corner", overlap + clearance);
            return;
        }
    }
}

float PlayerController::wantedSpeed(const StepInput& input) const {
    return input.horizontal() *
           (input.held.has(Action::Run) ? _tuning.runSpeed : _tuning.walkSpeed);
}

// A frictionless body that kept pushing would climb it.
bool PlayerController::facesSteepSlope(float direction) const {
    constexpr float upright = 0.02F; // Pushing on a true wall lifts nothing.
    const auto isSteepSlope = [&](const Surface& surface) {
        return surface.isFirm() && !surface.isCorner && surface.normal.x * direction < 0 &&
               surface.normal.y > upright && !isWalkable(surface.normal) &&
               !_footing.steps().isEdge(surface);
    };
    return direction != 0 &&
           std::ranges::any_of(_around.near(_around.foot(), wallSlideGap), isSteepSlope);
}

void PlayerController::launched() {
    const Object* actor = _scene.stepLog().actor;
    _jumpWatch.endRise("thrown by ", actor != nullptr ? actor->label() : "a command");
    _footing.leave();
    _footing.loseMomentum();
    _sinceGround = _sinceWallJump = {};
    _dashLeft = 0;
    _jumpHeld = false;
    _ladder.letGo();
}

void PlayerController::teleported() {
    _jumpWatch.endRise("teleported");
    _ladder.forget();
    launched();
    _hands.teleported();
}

void PlayerController::leaveGroundIfLifted(Vec2 force) {
    const Vec2 weight = _scene.gravity() * (_player.mass() * _tuning.gravityScale);
    if (dot(force + weight, _footing.onGround() ? _footing.ground().normal : up) > 0) {
        _footing.leave();
    }
}

Player::Stance PlayerController::stance() const {
    using enum Player::Stance;
    if (_dashLeft > 0) {
        return Dashing;
    }
    if (_ladder.isHolding()) {
        return Climbing;
    }
    if (_footing.onGround()) {
        return Grounded;
    }
    if (isSwimming()) {
        return Player::Stance::Swimming;
    }
    if (isHanging()) {
        return Player::Stance::Hanging;
    }
    return _wallSliding ? WallSliding : Airborne;
}

bool PlayerController::dropsThroughPlatforms() const {
    return _ladder.isHolding() || _sinceDrop.within(dropTime);
}

void PlayerController::setGravityShare(float share) {
    b2Body_SetGravityScale(_player.bodyId(), _tuning.gravityScale * share);
}

void PlayerController::explainRefusedJump() {
    if (_ladder.isInPassage()) {
        explain(_scene, "jump refused: climbing through ground");
    } else if (isSwimming()) {
        explain(_scene, "jump refused: under water");
    } else if (_sinceGround.seconds < Stopwatch::never) {
        explain(_scene, "jump refused: left the ground {:.2f} s ago, limit {:.2f}",
                _sinceGround.seconds, _tuning.coyoteTime);
    } else {
        explain(_scene, "jump refused: in the air, with no wall to kick off");
    }
}

void PlayerController::announce(GameEvent::Kind kind, Vec2 velocity) {
    postHeroEvent(_scene, {kind, _player.position() - Vec2{0, Player::size.y / 2}, velocity,
                           _footing.onGround() ? _footing.ground().object().def().material.substance
                                               : Substance::Stone});
}

void PlayerController::describe(StateVisitor& visitor) const {
    _footing.describe(visitor);
    visitor.number("facing", _facing);
    visitor.number("since ground", _sinceGround.seconds);
    visitor.number("since jump press", _sinceJumpPress.seconds);
    visitor.number("since take-off", _sinceTakeOff.seconds);
    visitor.number("since wall jump", _sinceWallJump.seconds);
    visitor.number("since dash", _sinceDash.seconds);
    visitor.number("since drop", _sinceDrop.seconds);
    visitor.number("dash left", _dashLeft);
    visitor.flag("has dash", hasDash());
    visitor.flag("jump held", _jumpHeld);
    visitor.flag("climbing", _ladder.isHolding());
    _hands.describe(visitor);
    _swimming.describe(visitor);
}

} // namespace cogwick

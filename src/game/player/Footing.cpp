#include "game/player/Footing.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "game/queries/Nearby.h"
#include "game/scene/Timing.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace cogwick {
namespace {

constexpr float touchingGap = 0.03F; // m: both back ends make contact within this
constexpr float creepSpeed = 1;      // m/s: any slower, and its velocity gives no reliable heading
constexpr float clingingGap = 0.12F; // m: ground that it stood on is still ground within this
constexpr float restingGap = 0.005F; // m: a body rests within this of the surface

bool isLeaving(const Player& player, const Surface& surface) {
    return dot(player.velocity() - surface.velocityAt(surface.point), surface.normal) >
           Footing::takeOffSpeed;
}

bool isBouncy(const Surface& surface) {
    return surface.object().def().material.restitution > 0;
}

} // namespace

float Footing::gripOn(const RigidObject& ground) {
    constexpr float fullGripFriction = 0.4F;
    constexpr float leastGrip = 0.03F;
    return std::clamp(ground.def().material.friction / fullGripFriction, leastGrip, 1.0F);
}

bool Footing::onGround() const {
    return _ground && b2Shape_IsValid(_ground->shape) && !_ground->object().freezed();
}

void Footing::leave() {
    _ground.reset();
    _landingPrepared = _canPushOff = _onEdge = false;
    _justLeft = true;
}

void Footing::walk(float speed, float maxAcceleration) {
    const Surface& surface = ground();
    const Vec2 groundVelocity =
        surface.velocityAt(surface.isFirm() ? _around.foot() : surface.point);
    // Its speed over the ground carries on, whichever way the ground now leads or moves.
    const float present = dot(_player.velocity() - _groundVelocity, _heading);
    const float planned = std::clamp(speed, present - maxAcceleration * _scene.dt(),
                                     present + maxAcceleration * _scene.dt());
    if (crossStep(groundVelocity, planned)) {
        return;
    }
    if (surface.isFirm()) {
        const Vec2 relative = followGround(present);
        _heading = std::abs(present) > creepSpeed ? normalized(relative / present)
                                                  : turnedRight(surface.normal);
        _player.setVelocity(groundVelocity + relative);
        _plannedSpeed = planned;
    } else {
        // Loose ground gives way, and steering by it would pump energy into both.
        _heading = turnedRight(surface.normal);
    }
    _groundVelocity = groundVelocity;
    _player.move(_heading, dot(groundVelocity, _heading) + speed, maxAcceleration);
}

/// Makes the coming step, if a kerb or a stair lies in it.
bool Footing::crossStep(Vec2 groundVelocity, float speed) {
    const Vec2 velocity = groundVelocity + Vec2{speed, 0};
    const std::optional<Steps::Stride> stride = _steps.plan(velocity, _onEdge);
    _onEdge = stride && stride->crossesEdge;
    if (!stride) {
        return false;
    }
    // Not teleport(): the picture should glide, and the walk go on.
    b2Body_SetTransform(_player.bodyId(), toB2(_player.position() + Vec2{0, stride->lift}),
                        toB2Rot(0));
    _player.setVelocity(velocity);
    _player.move({0, 1}, velocity.y, std::numeric_limits<float>::max()); // Against gravity.
    _ground = stride->ground;
    _groundVelocity = groundVelocity;
    _heading = {1, 0};
    _plannedSpeed = speed;
    return true;
}

/// The velocity over the ground with which the coming step ends on its surface.
Vec2 Footing::followGround(float speed) const {
    const float dt = _scene.dt();
    const float stride = std::abs(speed) * dt;
    const bool isQuick = std::abs(speed) > creepSpeed;
    const Vec2 tangent = turnedRight(ground().normal);
    // Between a crest and a ledge, the difference is whether there is more ground below.
    constexpr float steepest = 0.6F; // the cosine of a slope that it still looks down
    const float depth = (Surroundings::radius + clingingGap + 2 * stride) / steepest;
    const auto hasFloor = [&](Vec2 center) { return _around.hasFloorBelow(center, depth); };

    const bool isLeavingLedge =
        isQuick && ground().isCorner && speed * ground().normal.x > 0 && !hasFloor(_around.foot());
    if (isLeavingLedge) {
        return _heading * speed;
    }
    Vec2 velocity = tangent * speed;
    const Vec2 ahead = _around.foot() + velocity * dt;
    const std::optional<Surface> next = _around.ground(ahead, clingingGap + stride);
    const float closing = next ? -dot(velocity, next->normal) * dt : 0;
    if (isQuick && next && next->isFirm() && !next->isCorner && next->gap < 0 &&
        closing > restingGap) {
        // A dip: part of the stride goes to reaching the far side, and the rest runs along it.
        return lerp(velocity, turnedRight(next->normal) * speed,
                    std::min(-next->gap / closing, 1.0F));
    }
    // Box2D eases out a body that is sunk deep. Climbing out in one step would launch it.
    const bool isSunk = ground().gap < -touchingGap;
    if (!isSunk && next && next->isFirm() &&
        (next->gap < 0 || !next->isCorner || hasFloor(ahead))) {
        const float error = next->gap - std::clamp(next->gap, -restingGap, 2 * restingGap);
        velocity += next->normal * (-error / dt);
    }
    return isQuick ? normalized(velocity) * std::abs(speed) : velocity;
}

void Footing::prepareLanding() {
    constexpr float fastestGround = 30; // m/s
    const float dt = _scene.dt();
    const Vec2 velocity = _player.velocity();
    _plannedVelocity = velocity;
    for (const Surface& surface :
         _around.near(_around.foot(), (length(velocity) + fastestGround) * dt)) {
        const Vec2 relative = velocity - surface.velocityAt(surface.point);
        const float closing = -dot(relative, surface.normal);
        const float gap = std::max(surface.gap - restingGap, 0.0F);
        if (!isWalkable(surface.normal) || !surface.isFirm() || isBouncy(surface) ||
            relative.y >= 0 || closing * dt <= gap) {
            continue;
        }
        // It may cross the surface's plane and still miss the surface.
        const Vec2 atImpact = _around.foot() + relative * (gap / closing);
        if (ShapeGeometry(surface.shape).nearestTo(atImpact).distance <
            Surroundings::radius + touchingGap) {
            _player.setVelocity(velocity + Vec2{0, (closing - gap / dt) / surface.normal.y});
            _landingPrepared = true;
            return;
        }
    }
}

bool Footing::afterStep() {
    const bool wasGrounded = onGround();
    const bool expected = std::exchange(_landingPrepared, false);
    _canPushOff = false;
    if (std::exchange(_justLeft, false)) {
        return false;
    }
    _onEdge = _onEdge && wasGrounded;
    if (wasGrounded) {
        if (!_onEdge) {
            keepGround();
        }
        return false;
    }
    _ground.reset();
    if (!expected && _player.touchedShapes().empty()) {
        return false;
    }
    // After a bounce it may be a whole step's travel away already.
    const std::optional<Surface> found =
        _around.ground(_around.foot(), touchingGap + length(_player.velocity()) * _scene.dt());
    if (found && isLeaving(_player, *found)) {
        _canPushOff = isBouncy(*found);
    } else if (found && found->gap <= touchingGap && (expected || _player.touchedGround())) {
        land(*found);
    } else {
        _canPushOff = isWedged();
    }
    return _ground.has_value();
}

void Footing::land(const Surface& surface) {
    _ground = surface;
    _groundVelocity = surface.velocityAt(_around.foot());
    _heading = turnedRight(surface.normal);
    if (surface.isFirm() && !isBouncy(surface)) {
        // Without friction, a slope would turn the speed of the fall into a slide.
        const bool isFlat = surface.normal.y > 0.999F;
        // A life that begins on a moving platform begins as its rider.
        constexpr float settlingTime = 0.2F; // s
        const bool isSettling =
            secondsAt(_scene, _scene.stepCount() - _scene.lifeStart().step) < settlingTime;
        const float speed = (isFlat ? _player.velocity() : _plannedVelocity).x -
                            (isSettling ? 0 : _groundVelocity.x);
        _player.setVelocity(_groundVelocity + _heading * speed);
    }
}

void Footing::keepGround() {
    const Surface before = ground();
    const SmallVector<Surface> surfaces = _around.near(_around.foot(), clingingGap);
    const auto steepness = [&](const Surface& surface) {
        return -surface.normal.x * _plannedSpeed;
    };
    bool thrownOff = isLeaving(_player, before);
    bool blocked = false;
    _ground.reset();
    for (const Surface& surface : surfaces) {
        const bool touches = surface.gap <= 2 * restingGap;
        blocked = blocked || (touches && !(isWalkable(surface.normal) && surface.isFirm()));
        if (isWalkable(surface.normal)) {
            thrownOff = thrownOff && isLeaving(_player, surface);
            // In a dip it touches both sides, and the one ahead is its ground now.
            if (!_ground || (touches && steepness(surface) > steepness(*_ground))) {
                _ground = surface;
            }
        }
    }
    if (thrownOff) {
        _ground.reset();
    }
    const bool turnedUphill =
        _ground && before.isFirm() && steepness(*_ground) > steepness(before) + 0.1F;
    if (turnedUphill && !blocked) { // The solver takes speed at a join, as in any collision.
        _heading = turnedRight(_ground->normal);
        _player.setVelocity(_groundVelocity + _heading * _plannedSpeed);
    }
}

bool Footing::isWedged() const {
    constexpr float stillSpeed = 0.2F; // m/s
    if (length(_player.velocity()) > stillSpeed) {
        return false;
    }
    bool left = false;
    bool right = false;
    bool beneath = false;
    for (const Manifold& manifold : manifoldsOf(_player)) {
        left = left || manifold.normal.x < 0;
        right = right || manifold.normal.x > 0;
        beneath = beneath || manifold.normal.y < -0.05F;
    }
    return left && right && beneath;
}

void Footing::describe(StateVisitor& visitor) const {
    visitor.flag("on ground", onGround());
    visitor.vector("ground velocity", _groundVelocity);
    visitor.vector("heading", _heading);
}

} // namespace cogwick

#include "cogwick/game/RigidObject.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "game/forces/ForceMeter.h"
#include "game/forces/Pushes.h"
#include "game/joints/Linkage.h"
#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"
#include "game/scene/CommandQueue.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace cogwick {
namespace {

/// Box2D is built for a few kilometres, and 3.1 asserts at 100.
constexpr RectF wholeWorld{{-20'000, -20'000}, {20'000, 20'000}};

/// Box2D would put a slow kinematic body to sleep, and so stop it.
void keepAwakeIfCoasting(const RigidObject& object) {
    if (b2Body_GetType(object.bodyId()) == b2_kinematicBody && object.velocity() != Vec2{}) {
        b2Body_EnableSleep(object.bodyId(), false);
    }
}

} // namespace

RigidObject::RigidObject(PlatformerGameScene& scene, const RigidDef& def, b2BodyType type)
    : RenderableObject(scene.takeObjectId(), def.rect), _obb(def.rect), _previousObb(def.rect),
      _scene(scene), _def(def), _ownType(type) {
    if (!isFinite(def.rect.center) || !isFinite(def.rect.size) || !std::isfinite(def.rect.angle) ||
        !isFinite(def.velocity) || !std::isfinite(def.angularVelocity)) {
        throw std::invalid_argument("a body's rectangle and velocity must be finite");
    }
    b2BodyDef bodyDef = b2DefaultBodyDef();
    bodyDef.type = def.kinematic ? b2_kinematicBody : type;
    bodyDef.position = toB2(_obb.center);
    bodyDef.rotation = toB2Rot(_obb.angle);
    bodyDef.userData = this;
    bodyDef.linearVelocity = toB2(def.velocity);
    bodyDef.angularVelocity = def.fixedRotation ? 0 : def.angularVelocity;
    bodyDef.linearDamping = def.linearDamping;
    bodyDef.angularDamping = def.angularDamping;
    bodyDef.gravityScale = def.gravityScale;
    bodyDef.fixedRotation = def.fixedRotation;
    bodyDef.isBullet = def.bullet;
    bodyDef.enableSleep = def.canSleep && bodyDef.type != b2_kinematicBody;
    _bodyId = b2CreateBody(scene.worldId(), &bodyDef);
}

RigidObject::~RigidObject() {
    _scene.linkage().forget(*this);
    if (b2Body_IsValid(_bodyId)) {
        b2DestroyBody(_bodyId);
    }
}

RigidObject& RigidObject::owning(b2ShapeId shape) {
    return *static_cast<RigidObject*>(b2Body_GetUserData(b2Shape_GetBody(shape)));
}

void RigidObject::update(float dt) {
    RenderableObject::update(dt);
    _previousObb = _obb;
    const b2BodyType type = b2Body_GetType(_bodyId);
    if (type == b2_staticBody) {
        setRect(_obb);
        return;
    }
    syncFromBody();
    if (!wholeWorld.contains(_obb.center) || (type == b2_dynamicBody && hasFallenOut() &&
                                              (!_def.tethered || _scene.linkage().isLost(*this)))) {
        leftTheWorld();
    }
}

bool RigidObject::isReadyToDoze() const {
    return RenderableObject::isReadyToDoze() && _obb == _previousObb &&
           (b2Body_GetType(_bodyId) == b2_staticBody ||
            (!b2Body_IsAwake(_bodyId) && _scene.level().bounds.contains(_obb.center)));
}

// Through the bottom, or through the side that gravity now pulls it to. From any other it may
// yet come back.
bool RigidObject::hasFallenOut() const {
    constexpr float restingSpeed = 0.5F; // m/s
    const RectF& bounds = _scene.level().bounds;
    const Vec2 at = _obb.center;
    if (bounds.contains(at)) {
        return false;
    }
    const Vec2 pull = _scene.gravity() * _def.gravityScale;
    const bool isPulledSideways = std::abs(pull.x) > std::abs(pull.y);
    const bool isBeyond = isPulledSideways
                              ? (pull.x > 0 ? at.x > bounds.max.x : at.x < bounds.min.x)
                              : pull.y > 0 && at.y > bounds.max.y;
    return at.y < bounds.min.y || (isBeyond && dot(velocity(), normalized(pull)) > restingSpeed);
}

std::string RigidObject::flaw(bool isTargeted) const {
    if (freezed()) {
        return isTargeted ? "" : "starts frozen, and no Trigger names it to thaw it";
    }
    // Ground with a name may be a door to a secret.
    const auto isThereForGood = [](const RigidObject& ground) { return ground.name().empty(); };
    const RigidObject& hindered = _def.sensor ? _scene.player() : *this;
    const auto isBuried = [&](Vec2 point) {
        return isInside(_scene, hindered, point, isThereForGood);
    };
    const bool cantWork =
        _def.sensor ? std::ranges::all_of(_obb.corners(), isBuried) : isDynamic() && !_def.tethered;
    return cantWork && isBuried(position()) ? "is buried in the ground" : "";
}

void RigidObject::syncFromBody() {
    const b2Transform transform = b2Body_GetTransform(_bodyId);
    _obb.center = fromB2(transform.p);
    // By their bits, since the sign of a zero changes the angle.
    if (std::bit_cast<std::uint64_t>(transform.q) != std::bit_cast<std::uint64_t>(_rotation)) {
        _rotation = transform.q;
        _obb.angle = angleOf(transform.q);
    }
    setRect(_obb);
}

void RigidObject::leftTheWorld() {
    _scene.remove(id());
}

void RigidObject::describe(StateVisitor& visitor) const {
    RenderableObject::describe(visitor);
    visitor.vector("position", _obb.center);
    visitor.number("angle", _obb.angle);
    visitor.vector("velocity", freezed() ? fromB2(_frozenMotion.linear) : velocity());
    visitor.number("angular velocity",
                   freezed() ? _frozenMotion.angular : b2Body_GetAngularVelocity(_bodyId));
    visitor.flag("dynamic", isDynamic());
    visitor.flag("awake", b2Body_GetType(_bodyId) != b2_staticBody && b2Body_IsAwake(_bodyId));
}

Vec2 RigidObject::velocity() const {
    return freezed() ? Vec2{} : fromB2(b2Body_GetLinearVelocity(_bodyId));
}

std::vector<Manifold> RigidObject::lastManifolds() const {
    const SmallVector<Manifold> manifolds = manifoldsOf(*this);
    return {manifolds.begin(), manifolds.end()};
}

bool RigidObject::applyForce(Vec2 force) {
    return _scene.applyForce(id(), force);
}

void RigidObject::pushNow(Vec2 force) {
    if (!freezed() && isDynamic()) {
        giveForce(_scene, *this, force);
        disturbed(Disturbance::Force, force);
    }
}

bool RigidObject::applyImpulse(Vec2 impulse) {
    if (!isUsableEffort(impulse)) {
        return false;
    }
    if (!freezed() && isDynamic()) {
        giveImpulse(_scene, *this, impulse);
        disturbed(Disturbance::Impulse, impulse);
    }
    return true;
}

bool RigidObject::setVelocity(Vec2 velocity) {
    if (!isUsableEffort(velocity)) {
        return false;
    }
    if (freezed()) {
        _frozenMotion.linear = toB2(velocity);
    } else {
        if (ForceMeter* meter = ForceMeter::watching(_scene)) {
            meter->noteImpulse(*this, (velocity - this->velocity()) * mass());
        }
        rouse();
        b2Body_SetLinearVelocity(_bodyId, toB2(velocity));
        keepAwakeIfCoasting(*this);
    }
    return true;
}

bool RigidObject::teleport(Vec2 position, std::optional<float> angle) {
    if (!wholeWorld.contains(position) || !std::isfinite(angle.value_or(0))) {
        return false;
    }
    const RotatedRectF before = poseOf(_bodyId);
    teleportAlone(position, angle);
    _scene.linkage().bringAlong(*this, before);
    return true;
}

void RigidObject::teleportAlone(Vec2 position, std::optional<float> angle) {
    const Vec2 jump = position - _obb.center;
    rouse();
    wakeNeighbours();
    b2Body_SetTransform(_bodyId, toB2(position),
                        angle ? toB2Rot(*angle) : b2Body_GetTransform(_bodyId).q);
    b2Body_SetAwake(_bodyId, true); // A sleeper would hang where it was put.
    wakeNeighbours();
    syncFromBody();
    _previousObb = _obb;
    jumpTo(_obb);
    disturbed(Disturbance::Teleport, jump);
}

// Not by its contacts, since it may have none yet: Box2D makes no contact for a sleeper until
// something awake touches it.
void RigidObject::wakeNeighbours() const {
    constexpr float touchingGap = 0.03F; // m
    forEachPairNear(_scene, *this, {}, {}, touchingGap,
                    [&](b2ShapeId /*ownShape*/, const ShapeGeometry& own, b2ShapeId shape) {
                        const RigidObject& other = RigidObject::owning(shape);
                        if (other.isDynamic() && !b2Body_IsAwake(other.bodyId()) &&
                            own.gapTo(ShapeGeometry(shape)).distance < touchingGap) {
                            other.rouse();
                            b2Body_SetAwake(other.bodyId(), true);
                        }
                    });
}

void RigidObject::setKinematic(bool kinematic) {
    rouse();
    wakeNeighbours();
    _scene.linkage().withoutJoints(
        *this, [&] { b2Body_SetType(_bodyId, kinematic ? b2_kinematicBody : _ownType); });
    b2Body_EnableSleep(_bodyId, _def.canSleep && !_def.kinematic && _ownType != b2_kinematicBody);
    keepAwakeIfCoasting(*this);
}

void RigidObject::setFreezed(bool freezed) {
    if (freezed != this->freezed()) {
        _scene.linkage().freezeMachine(*this, freezed);
    }
}

void RigidObject::freezeAlone(bool freezed) {
    if (freezed == this->freezed()) {
        return;
    }
    RenderableObject::setFreezed(freezed);
    if (freezed) {
        _frozenMotion = {b2Body_GetLinearVelocity(_bodyId), b2Body_GetAngularVelocity(_bodyId)};
        syncFromBody(); // If this tick's step has moved it, no update() will follow to say so.
        _scene.endContactsOf(*this);
        if (this->freezed()) { // One of those ends may have thawed it again.
            _scene.linkage().unhook(*this);
            b2Body_Disable(_bodyId);
        }
    } else {
        b2Body_Enable(_bodyId);
        b2Body_SetLinearVelocity(_bodyId, _frozenMotion.linear);
        b2Body_SetAngularVelocity(_bodyId, _frozenMotion.angular);
        wakeNeighbours();
    }
}

} // namespace cogwick

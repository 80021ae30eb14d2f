#include "cogwick/game/RigidObject.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "game/CommandQueue.h"
#include "game/Nearby.h"

#include <algorithm>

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
    : RenderableObject(scene.takeObjectId(), def.rect), _scene(scene), _def(def), _ownType(type),
      _obb(def.rect), _previousObb(def.rect) {
    b2BodyDef bodyDef = b2DefaultBodyDef();
    bodyDef.type = def.kinematic ? b2_kinematicBody : type;
    bodyDef.position = toB2(_obb.center);
    bodyDef.rotation = toB2Rot(_obb.angle);
    bodyDef.userData = this;
    bodyDef.linearVelocity = toB2(def.velocity);
    bodyDef.linearDamping = def.linearDamping;
    bodyDef.angularDamping = def.angularDamping;
    bodyDef.gravityScale = def.gravityScale;
    bodyDef.fixedRotation = def.fixedRotation;
    bodyDef.isBullet = def.bullet;
    bodyDef.enableSleep = def.canSleep && bodyDef.type != b2_kinematicBody;
    _bodyId = b2CreateBody(scene.worldId(), &bodyDef);
}

RigidObject::~RigidObject() {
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
    if (!wholeWorld.contains(_obb.center) ||
        (type == b2_dynamicBody && !_def.tethered && _obb.center.y < _scene.level().bounds.min.y)) {
        leftTheWorld();
    }
}

void RigidObject::syncFromBody() {
    const b2Transform transform = b2Body_GetTransform(_bodyId);
    _obb.center = fromB2(transform.p);
    _obb.angle = angleOf(transform.q);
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
    const Few<Manifold> manifolds = manifoldsOf(*this);
    return {manifolds.begin(), manifolds.end()};
}

bool RigidObject::applyForce(Vec2 force) {
    return _scene.applyForce(id(), force);
}

void RigidObject::pushNow(Vec2 force) {
    if (!freezed() && isDynamic()) {
        b2Body_ApplyForceToCenter(_bodyId, toB2(force), true);
        _scene.stepLog().forces.push_back({position(), force / mass()});
        disturbed(Disturbance::Force, force);
    }
}

bool RigidObject::applyImpulse(Vec2 impulse) {
    if (!isUsableEffort(impulse)) {
        return false;
    }
    if (!freezed() && isDynamic()) {
        b2Body_ApplyLinearImpulseToCenter(_bodyId, toB2(impulse), true);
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
        b2Body_SetLinearVelocity(_bodyId, toB2(velocity));
        keepAwakeIfCoasting(*this);
    }
    return true;
}

bool RigidObject::teleport(Vec2 position, std::optional<float> angle) {
    if (!wholeWorld.contains(position) || !std::isfinite(angle.value_or(0))) {
        return false;
    }
    const Vec2 jump = position - _obb.center;
    wakeNeighbours();
    b2Body_SetTransform(_bodyId, toB2(position),
                        angle ? toB2Rot(*angle) : b2Body_GetTransform(_bodyId).q);
    b2Body_SetAwake(_bodyId, true); // A sleeper would hang where it was put.
    syncFromBody();
    _previousObb = _obb;
    jumpTo(_obb);
    disturbed(Disturbance::Teleport, jump);
    return true;
}

void RigidObject::wakeNeighbours() const {
    for (const Manifold& manifold : manifoldsOf(*this)) {
        b2Body_SetAwake(manifold.other->bodyId(), true);
    }
}

void RigidObject::setKinematic(bool kinematic) {
    wakeNeighbours();
    b2Body_SetType(_bodyId, kinematic ? b2_kinematicBody : _ownType);
    b2Body_EnableSleep(_bodyId, _def.canSleep && !_def.kinematic && _ownType != b2_kinematicBody);
    keepAwakeIfCoasting(*this);
}

void RigidObject::setFreezed(bool freezed) {
    if (freezed == this->freezed()) {
        return;
    }
    RenderableObject::setFreezed(freezed);
    if (freezed) {
        _frozenMotion = {b2Body_GetLinearVelocity(_bodyId), b2Body_GetAngularVelocity(_bodyId)};
        syncFromBody(); // If this tick's step has moved it, no update() will follow to say so.
        _scene.endContactsOf(*this);
        if (this->freezed()) { // One of those ends may have thawed it again.
            b2Body_Disable(_bodyId);
        }
    } else {
        b2Body_Enable(_bodyId);
        b2Body_SetLinearVelocity(_bodyId, _frozenMotion.linear);
        b2Body_SetAngularVelocity(_bodyId, _frozenMotion.angular);
    }
}

} // namespace cogwick

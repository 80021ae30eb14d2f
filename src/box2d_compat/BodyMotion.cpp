#include "World.h"

namespace b2compat {

b2Transform b2Body_GetTransform(b2BodyId bodyId) {
    const ::b2Transform& transform = oldBody(bodyId).GetTransform();
    return {toNew(transform.p), {.c = transform.q.c, .s = transform.q.s}};
}

void b2Body_SetTransform(b2BodyId bodyId, b2Vec2 position, b2Rot rotation) {
    oldBody(bodyId).SetTransform(toOld(position), b2Rot_GetAngle(rotation));
}

b2Vec2 b2Body_GetPosition(b2BodyId bodyId) {
    return toNew(oldBody(bodyId).GetPosition());
}
b2Rot b2Body_GetRotation(b2BodyId bodyId) {
    return b2Body_GetTransform(bodyId).q;
}
b2Vec2 b2Body_GetWorldPoint(b2BodyId bodyId, b2Vec2 point) {
    return toNew(oldBody(bodyId).GetWorldPoint(toOld(point)));
}
b2Vec2 b2Body_GetWorldVector(b2BodyId bodyId, b2Vec2 vector) {
    return toNew(oldBody(bodyId).GetWorldVector(toOld(vector)));
}
b2Vec2 b2Body_GetLocalPoint(b2BodyId bodyId, b2Vec2 point) {
    return toNew(oldBody(bodyId).GetLocalPoint(toOld(point)));
}
b2Vec2 b2Body_GetLocalVector(b2BodyId bodyId, b2Vec2 vector) {
    return toNew(oldBody(bodyId).GetLocalVector(toOld(vector)));
}

b2Vec2 b2Body_GetLinearVelocity(b2BodyId bodyId) {
    return toNew(oldBody(bodyId).GetLinearVelocity());
}

void b2Body_SetLinearVelocity(b2BodyId bodyId, b2Vec2 velocity) {
    oldBody(bodyId).SetLinearVelocity(toOld(velocity));
}

float b2Body_GetAngularVelocity(b2BodyId bodyId) {
    return oldBody(bodyId).GetAngularVelocity();
}

void b2Body_SetAngularVelocity(b2BodyId bodyId, float velocity) {
    if (!oldBody(bodyId).IsFixedRotation()) {
        oldBody(bodyId).SetAngularVelocity(velocity);
    }
}

void b2Body_SetTargetTransform(b2BodyId bodyId, b2Transform target, float timeStep) {
    if (timeStep <= 0) {
        return;
    }
    const b2Vec2 center = b2Body_GetWorldCenterOfMass(bodyId);
    const b2Vec2 velocity =
        (1 / timeStep) * (b2TransformPoint(target, b2Body_GetLocalCenterOfMass(bodyId)) - center);
    const float spin = b2Body_IsFixedRotation(bodyId)
                           ? 0
                           : b2RelativeAngle(target.q, b2Body_GetRotation(bodyId)) / timeStep;

    // 3.1 ignores a move that is slow enough to sleep through, and so keeps the old velocity.
    constexpr float sleepSpeed = 0.05F; // m/s
    const b2AABB bounds = b2Body_ComputeAABB(bodyId);
    const float reach = b2Length(b2Max(bounds.upperBound - center, center - bounds.lowerBound));
    if (b2Length(velocity) + std::abs(spin) * reach >= sleepSpeed) {
        b2Body_SetLinearVelocity(bodyId, velocity);
        b2Body_SetAngularVelocity(bodyId, spin);
    }
}

b2Vec2 b2Body_GetLocalPointVelocity(b2BodyId bodyId, b2Vec2 point) {
    return toNew(oldBody(bodyId).GetLinearVelocityFromLocalPoint(toOld(point)));
}

b2Vec2 b2Body_GetWorldPointVelocity(b2BodyId bodyId, b2Vec2 point) {
    return toNew(oldBody(bodyId).GetLinearVelocityFromWorldPoint(toOld(point)));
}

void b2Body_ApplyForceToCenter(b2BodyId bodyId, b2Vec2 force, bool wake) {
    oldBody(bodyId).ApplyForceToCenter(toOld(force), wake);
}

void b2Body_ApplyLinearImpulseToCenter(b2BodyId bodyId, b2Vec2 impulse, bool wake) {
    oldBody(bodyId).ApplyLinearImpulseToCenter(toOld(impulse), wake);
}

void b2Body_ApplyForce(b2BodyId bodyId, b2Vec2 force, b2Vec2 point, bool wake) {
    oldBody(bodyId).ApplyForce(toOld(force), toOld(point), wake);
}

void b2Body_ApplyTorque(b2BodyId bodyId, float torque, bool wake) {
    oldBody(bodyId).ApplyTorque(torque, wake);
}

void b2Body_ApplyLinearImpulse(b2BodyId bodyId, b2Vec2 impulse, b2Vec2 point, bool wake) {
    oldBody(bodyId).ApplyLinearImpulse(toOld(impulse), toOld(point), wake);
}

void b2Body_ApplyAngularImpulse(b2BodyId bodyId, float impulse, bool wake) {
    oldBody(bodyId).ApplyAngularImpulse(impulse, wake);
}

} // namespace b2compat

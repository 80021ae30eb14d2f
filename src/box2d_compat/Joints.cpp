#include "HookedJoint.h"

namespace b2compat {
namespace {

/// Null for a type of joint that has none.
float* referenceAngleOf(b2JointId id) {
    return std::visit(
        [](auto& def) -> float* {
            if constexpr (requires { def.referenceAngle; }) {
                return &def.referenceAngle;
            }
            return nullptr;
        },
        jointOf(id).def);
}

b2Vec2* axisOf(b2JointId id) {
    return std::visit(
        [](auto& def) -> b2Vec2* {
            if constexpr (requires { def.localAxisA; }) {
                return &def.localAxisA;
            }
            return nullptr;
        },
        jointOf(id).def);
}

/// 2.4 has no setter for this protected member.
struct CollisionSwitch : ::b2Joint {
    static constexpr auto flag = &CollisionSwitch::m_collideConnected;
};

} // namespace

void b2DestroyJoint(b2JointId jointId) {
    Joint& joint = jointOf(jointId);
    World& world = *findWorld(jointId.world0);
    world.engine.DestroyJoint(joint.joint);
    world.joints.remove(joint);
}

b2JointType b2Joint_GetType(b2JointId jointId) {
    return static_cast<b2JointType>(jointOf(jointId).def.index());
}
b2WorldId b2Joint_GetWorld(b2JointId jointId) {
    return worldIdAt(jointOf(jointId).id.world0);
}
b2BodyId b2Joint_GetBodyA(b2JointId jointId) {
    return std::visit([](const auto& def) { return def.bodyIdA; }, jointOf(jointId).def);
}
b2BodyId b2Joint_GetBodyB(b2JointId jointId) {
    return std::visit([](const auto& def) { return def.bodyIdB; }, jointOf(jointId).def);
}
void b2Joint_SetUserData(b2JointId jointId, void* userData) {
    std::visit([&](auto& def) { def.userData = userData; }, jointOf(jointId).def);
}
void* b2Joint_GetUserData(b2JointId jointId) {
    return std::visit([](const auto& def) { return def.userData; }, jointOf(jointId).def);
}

void b2Joint_SetLocalAnchorA(b2JointId jointId, b2Vec2 anchor) {
    jointOf(jointId).localAnchorA = anchor;
}
b2Vec2 b2Joint_GetLocalAnchorA(b2JointId jointId) {
    return jointOf(jointId).localAnchorA;
}
void b2Joint_SetLocalAnchorB(b2JointId jointId, b2Vec2 anchor) {
    jointOf(jointId).localAnchorB = anchor;
}
b2Vec2 b2Joint_GetLocalAnchorB(b2JointId jointId) {
    return jointOf(jointId).localAnchorB;
}

void b2Joint_SetReferenceAngle(b2JointId jointId, float angle) {
    if (float* kept = referenceAngleOf(jointId)) {
        *kept = angle;
    }
}
float b2Joint_GetReferenceAngle(b2JointId jointId) {
    const float* kept = referenceAngleOf(jointId);
    return kept != nullptr ? *kept : 0;
}

void b2Joint_SetLocalAxisA(b2JointId jointId, b2Vec2 axis) {
    if (b2Vec2* kept = axisOf(jointId)) {
        *kept = axis;
    }
}
b2Vec2 b2Joint_GetLocalAxisA(b2JointId jointId) {
    const b2Vec2* kept = axisOf(jointId);
    return kept != nullptr ? *kept : b2Vec2_zero;
}

void b2Joint_SetCollideConnected(b2JointId jointId, bool flag) {
    ::b2Joint& joint = *jointOf(jointId).joint;
    joint.*CollisionSwitch::flag = flag;
    for (::b2Fixture* fixture = joint.GetBodyB()->GetFixtureList(); fixture != nullptr;
         fixture = fixture->GetNext()) {
        fixture->Refilter();
    }
}
bool b2Joint_GetCollideConnected(b2JointId jointId) {
    return jointOf(jointId).joint->GetCollideConnected();
}

void b2Joint_WakeBodies(b2JointId jointId) {
    ::b2Joint& joint = *jointOf(jointId).joint;
    for (::b2Body* body : {joint.GetBodyA(), joint.GetBodyB()}) {
        if (!body->IsAwake()) { // 3.1 lets a body that is awake go on towards sleep.
            body->SetAwake(true);
        }
    }
}

b2Vec2 b2Joint_GetConstraintForce(b2JointId jointId) {
    return toNew(jointOf(jointId).joint->GetReactionForce(substepRateOf(jointId)));
}
float b2Joint_GetConstraintTorque(b2JointId jointId) {
    return jointOf(jointId).joint->GetReactionTorque(substepRateOf(jointId));
}

} // namespace b2compat

#include "HookedJoint.h"

#include <box2d/b2_prismatic_joint.h>

namespace b2compat {
namespace {

/// Adds the spring.
class HookedPrismatic : public HookedJoint<::b2PrismaticJoint, b2PrismaticJointDef> {
public:
    using HookedJoint::HookedJoint;

    void InitVelocityConstraints(const ::b2SolverData& data) override {
        const auto& def = settings();
        takeAnchors();
        m_localXAxisA = toOld(def.localAxisA);
        m_localYAxisA = toOld(b2LeftPerp(def.localAxisA));
        m_referenceAngle = inNearestTurn(def.referenceAngle);
        m_enableLimit = def.enableLimit;
        m_lowerTranslation = def.lowerTranslation;
        m_upperTranslation = def.upperTranslation;
        m_enableMotor = def.enableMotor;
        m_maxMotorForce = def.maxMotorForce;
        m_motorSpeed = def.motorSpeed;
        ::b2PrismaticJoint::InitVelocityConstraints(data);

        const JointedPair bodies = pair();
        const float stretch = ::b2Dot(bodies.gap, m_axis) - def.targetTranslation;
        record().spring.prepare({def.enableSpring, def.hertz, def.dampingRatio, stretch}, bodies,
                                bodies.sliding(m_axis), {turning, bodies.sliding(m_perp)}, data);
    }

    void SolveVelocityConstraints(const ::b2SolverData& data) override {
        record().spring.solve(data);
        ::b2PrismaticJoint::SolveVelocityConstraints(data);
    }

    // As in 3.1.1, without the spring's own force along the axis.
    ::b2Vec2 GetReactionForce(float rate) const override {
        return ::b2PrismaticJoint::GetReactionForce(rate) +
               rate * ::b2Dot(record().spring.linearImpulse(), m_perp) * m_perp;
    }

    float GetReactionTorque(float rate) const override {
        return ::b2PrismaticJoint::GetReactionTorque(rate) +
               rate * record().spring.angularImpulse();
    }
};

} // namespace

b2JointId b2CreatePrismaticJoint(b2WorldId worldId, const b2PrismaticJointDef* def) {
    const b2JointId id = addJoint<HookedPrismatic, ::b2PrismaticJointDef>(worldId, *def);
    b2Joint_SetLocalAxisA(id, b2Normalize(def->localAxisA));
    return id;
}

float b2PrismaticJoint_GetTranslation(b2JointId jointId) {
    const auto& def = defOf<b2PrismaticJointDef>(jointId);
    return b2Dot(anchorBOf(jointId) - anchorAOf(jointId),
                 b2Body_GetWorldVector(def.bodyIdA, def.localAxisA));
}

float b2PrismaticJoint_GetSpeed(b2JointId jointId) {
    const auto& def = defOf<b2PrismaticJointDef>(jointId);
    const b2Vec2 slider = anchorBOf(jointId);
    return b2Dot(b2Body_GetWorldPointVelocity(def.bodyIdB, slider) -
                     b2Body_GetWorldPointVelocity(def.bodyIdA, slider),
                 b2Body_GetWorldVector(def.bodyIdA, def.localAxisA));
}

void b2PrismaticJoint_EnableSpring(b2JointId jointId, bool flag) {
    defOf<b2PrismaticJointDef>(jointId).enableSpring = flag;
}
bool b2PrismaticJoint_IsSpringEnabled(b2JointId jointId) {
    return defOf<b2PrismaticJointDef>(jointId).enableSpring;
}
void b2PrismaticJoint_SetSpringHertz(b2JointId jointId, float hertz) {
    defOf<b2PrismaticJointDef>(jointId).hertz = hertz;
}
float b2PrismaticJoint_GetSpringHertz(b2JointId jointId) {
    return defOf<b2PrismaticJointDef>(jointId).hertz;
}
void b2PrismaticJoint_SetSpringDampingRatio(b2JointId jointId, float dampingRatio) {
    defOf<b2PrismaticJointDef>(jointId).dampingRatio = dampingRatio;
}
float b2PrismaticJoint_GetSpringDampingRatio(b2JointId jointId) {
    return defOf<b2PrismaticJointDef>(jointId).dampingRatio;
}
void b2PrismaticJoint_SetTargetTranslation(b2JointId jointId, float targetTranslation) {
    defOf<b2PrismaticJointDef>(jointId).targetTranslation = targetTranslation;
}
float b2PrismaticJoint_GetTargetTranslation(b2JointId jointId) {
    return defOf<b2PrismaticJointDef>(jointId).targetTranslation;
}

void b2PrismaticJoint_SetLimits(b2JointId jointId, float lower, float upper) {
    auto& def = defOf<b2PrismaticJointDef>(jointId);
    def.lowerTranslation = std::min(lower, upper);
    def.upperTranslation = std::max(lower, upper);
}
float b2PrismaticJoint_GetLowerLimit(b2JointId jointId) {
    return defOf<b2PrismaticJointDef>(jointId).lowerTranslation;
}
float b2PrismaticJoint_GetUpperLimit(b2JointId jointId) {
    return defOf<b2PrismaticJointDef>(jointId).upperTranslation;
}
void b2PrismaticJoint_EnableLimit(b2JointId jointId, bool flag) {
    defOf<b2PrismaticJointDef>(jointId).enableLimit = flag;
}
bool b2PrismaticJoint_IsLimitEnabled(b2JointId jointId) {
    return defOf<b2PrismaticJointDef>(jointId).enableLimit;
}

void b2PrismaticJoint_EnableMotor(b2JointId jointId, bool flag) {
    defOf<b2PrismaticJointDef>(jointId).enableMotor = flag;
}
bool b2PrismaticJoint_IsMotorEnabled(b2JointId jointId) {
    return defOf<b2PrismaticJointDef>(jointId).enableMotor;
}
void b2PrismaticJoint_SetMotorSpeed(b2JointId jointId, float motorSpeed) {
    defOf<b2PrismaticJointDef>(jointId).motorSpeed = motorSpeed;
}
float b2PrismaticJoint_GetMotorSpeed(b2JointId jointId) {
    return defOf<b2PrismaticJointDef>(jointId).motorSpeed;
}
void b2PrismaticJoint_SetMaxMotorForce(b2JointId jointId, float maxMotorForce) {
    defOf<b2PrismaticJointDef>(jointId).maxMotorForce = maxMotorForce;
}
float b2PrismaticJoint_GetMaxMotorForce(b2JointId jointId) {
    return defOf<b2PrismaticJointDef>(jointId).maxMotorForce;
}
float b2PrismaticJoint_GetMotorForce(b2JointId jointId) {
    return static_cast<::b2PrismaticJoint*>(jointOf(jointId).joint)
        ->GetMotorForce(substepRateOf(jointId));
}

} // namespace b2compat

#include "HookedJoint.h"

#include <box2d/b2_wheel_joint.h>

namespace b2compat {
namespace {

/// Has the same spring as the other joints, in place of 2.4's, which knows nothing of hertz.
class HookedWheel : public HookedJoint<::b2WheelJoint, b2WheelJointDef> {
public:
    using HookedJoint::HookedJoint;

    void InitVelocityConstraints(const ::b2SolverData& data) override {
        const auto& def = settings();
        takeAnchors();
        m_localXAxisA = toOld(def.localAxisA);
        m_localYAxisA = toOld(b2LeftPerp(def.localAxisA));
        m_enableLimit = def.enableLimit;
        m_lowerTranslation = def.lowerTranslation;
        m_upperTranslation = def.upperTranslation;
        m_enableMotor = def.enableMotor;
        m_maxMotorTorque = def.maxMotorTorque;
        m_motorSpeed = def.motorSpeed;
        ::b2WheelJoint::InitVelocityConstraints(data);

        const JointedPair bodies = pair();
        record().spring.prepare(
            {def.enableSpring, def.hertz, def.dampingRatio, ::b2Dot(bodies.gap, m_ax)}, bodies,
            bodies.sliding(m_ax), {bodies.sliding(m_ay)}, data);
    }

    void SolveVelocityConstraints(const ::b2SolverData& data) override {
        record().spring.solve(data);
        ::b2WheelJoint::SolveVelocityConstraints(data);
    }

    ::b2Vec2 GetReactionForce(float rate) const override {
        return ::b2WheelJoint::GetReactionForce(rate) + rate * record().spring.linearImpulse();
    }
};

} // namespace

b2JointId b2CreateWheelJoint(b2WorldId worldId, const b2WheelJointDef* def) {
    const b2JointId id = addJoint<HookedWheel, ::b2WheelJointDef>(worldId, *def);
    b2Joint_SetLocalAxisA(id, b2Normalize(def->localAxisA));
    return id;
}

void b2WheelJoint_EnableSpring(b2JointId jointId, bool flag) {
    defOf<b2WheelJointDef>(jointId).enableSpring = flag;
}
bool b2WheelJoint_IsSpringEnabled(b2JointId jointId) {
    return defOf<b2WheelJointDef>(jointId).enableSpring;
}
void b2WheelJoint_SetSpringHertz(b2JointId jointId, float hertz) {
    defOf<b2WheelJointDef>(jointId).hertz = hertz;
}
float b2WheelJoint_GetSpringHertz(b2JointId jointId) {
    return defOf<b2WheelJointDef>(jointId).hertz;
}
void b2WheelJoint_SetSpringDampingRatio(b2JointId jointId, float dampingRatio) {
    defOf<b2WheelJointDef>(jointId).dampingRatio = dampingRatio;
}
float b2WheelJoint_GetSpringDampingRatio(b2JointId jointId) {
    return defOf<b2WheelJointDef>(jointId).dampingRatio;
}

void b2WheelJoint_SetLimits(b2JointId jointId, float lower, float upper) {
    auto& def = defOf<b2WheelJointDef>(jointId);
    def.lowerTranslation = std::min(lower, upper);
    def.upperTranslation = std::max(lower, upper);
}
float b2WheelJoint_GetLowerLimit(b2JointId jointId) {
    return defOf<b2WheelJointDef>(jointId).lowerTranslation;
}
float b2WheelJoint_GetUpperLimit(b2JointId jointId) {
    return defOf<b2WheelJointDef>(jointId).upperTranslation;
}
void b2WheelJoint_EnableLimit(b2JointId jointId, bool flag) {
    defOf<b2WheelJointDef>(jointId).enableLimit = flag;
}
bool b2WheelJoint_IsLimitEnabled(b2JointId jointId) {
    return defOf<b2WheelJointDef>(jointId).enableLimit;
}

void b2WheelJoint_EnableMotor(b2JointId jointId, bool flag) {
    defOf<b2WheelJointDef>(jointId).enableMotor = flag;
}
bool b2WheelJoint_IsMotorEnabled(b2JointId jointId) {
    return defOf<b2WheelJointDef>(jointId).enableMotor;
}
void b2WheelJoint_SetMotorSpeed(b2JointId jointId, float motorSpeed) {
    defOf<b2WheelJointDef>(jointId).motorSpeed = motorSpeed;
}
float b2WheelJoint_GetMotorSpeed(b2JointId jointId) {
    return defOf<b2WheelJointDef>(jointId).motorSpeed;
}
void b2WheelJoint_SetMaxMotorTorque(b2JointId jointId, float maxMotorTorque) {
    defOf<b2WheelJointDef>(jointId).maxMotorTorque = maxMotorTorque;
}
float b2WheelJoint_GetMaxMotorTorque(b2JointId jointId) {
    return defOf<b2WheelJointDef>(jointId).maxMotorTorque;
}
float b2WheelJoint_GetMotorTorque(b2JointId jointId) {
    return static_cast<::b2WheelJoint*>(jointOf(jointId).joint)
        ->GetMotorTorque(substepRateOf(jointId));
}

} // namespace b2compat

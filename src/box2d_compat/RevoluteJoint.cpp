#include "HookedJoint.h"

#include <box2d/b2_revolute_joint.h>

namespace b2compat {
namespace {

/// Adds the spring.
class HookedRevolute : public HookedJoint<::b2RevoluteJoint, b2RevoluteJointDef> {
public:
    using HookedJoint::HookedJoint;

    void InitVelocityConstraints(const ::b2SolverData& data) override {
        const auto& def = settings();
        takeAnchors();
        m_referenceAngle = inNearestTurn(def.referenceAngle);
        m_enableLimit = def.enableLimit;
        m_lowerAngle = def.lowerAngle;
        m_upperAngle = def.upperAngle;
        m_enableMotor = def.enableMotor;
        m_maxMotorTorque = def.maxMotorTorque;
        m_motorSpeed = def.motorSpeed;
        ::b2RevoluteJoint::InitVelocityConstraints(data);

        // 3.1.1 measures the target from body A, and not from the reference angle.
        const float stretch = angleBetween() - inNearestTurn(def.targetAngle);
        const JointedPair bodies = pair();
        record().spring.prepare({def.enableSpring, def.hertz, def.dampingRatio, stretch}, bodies,
                                turning, {bodies.parting({1, 0}), bodies.parting({0, 1})}, data);
    }

    void SolveVelocityConstraints(const ::b2SolverData& data) override {
        record().spring.solve(data);
        ::b2RevoluteJoint::SolveVelocityConstraints(data);
    }

    ::b2Vec2 GetReactionForce(float rate) const override {
        return ::b2RevoluteJoint::GetReactionForce(rate) + rate * record().spring.linearImpulse();
    }
};

} // namespace

b2JointId b2CreateRevoluteJoint(b2WorldId worldId, const b2RevoluteJointDef* def) {
    const b2JointId id = addJoint<HookedRevolute, ::b2RevoluteJointDef>(worldId, *def);
    auto& kept = defOf<b2RevoluteJointDef>(id);
    kept.referenceAngle = std::clamp(def->referenceAngle, -B2_PI, B2_PI);
    kept.targetAngle = std::clamp(def->targetAngle, -B2_PI, B2_PI);
    return id;
}

float b2RevoluteJoint_GetAngle(b2JointId jointId) {
    const auto& def = defOf<b2RevoluteJointDef>(jointId);
    return b2UnwindAngle(
        b2RelativeAngle(b2Body_GetRotation(def.bodyIdB), b2Body_GetRotation(def.bodyIdA)) -
        def.referenceAngle);
}

void b2RevoluteJoint_EnableSpring(b2JointId jointId, bool flag) {
    defOf<b2RevoluteJointDef>(jointId).enableSpring = flag;
}
bool b2RevoluteJoint_IsSpringEnabled(b2JointId jointId) {
    return defOf<b2RevoluteJointDef>(jointId).enableSpring;
}
void b2RevoluteJoint_SetSpringHertz(b2JointId jointId, float hertz) {
    defOf<b2RevoluteJointDef>(jointId).hertz = hertz;
}
float b2RevoluteJoint_GetSpringHertz(b2JointId jointId) {
    return defOf<b2RevoluteJointDef>(jointId).hertz;
}
void b2RevoluteJoint_SetSpringDampingRatio(b2JointId jointId, float dampingRatio) {
    defOf<b2RevoluteJointDef>(jointId).dampingRatio = dampingRatio;
}
float b2RevoluteJoint_GetSpringDampingRatio(b2JointId jointId) {
    return defOf<b2RevoluteJointDef>(jointId).dampingRatio;
}
void b2RevoluteJoint_SetTargetAngle(b2JointId jointId, float targetAngle) {
    defOf<b2RevoluteJointDef>(jointId).targetAngle = targetAngle;
}
float b2RevoluteJoint_GetTargetAngle(b2JointId jointId) {
    return defOf<b2RevoluteJointDef>(jointId).targetAngle;
}

void b2RevoluteJoint_SetLimits(b2JointId jointId, float lower, float upper) {
    auto& def = defOf<b2RevoluteJointDef>(jointId);
    def.lowerAngle = std::min(lower, upper);
    def.upperAngle = std::max(lower, upper);
}
float b2RevoluteJoint_GetLowerLimit(b2JointId jointId) {
    return defOf<b2RevoluteJointDef>(jointId).lowerAngle;
}
float b2RevoluteJoint_GetUpperLimit(b2JointId jointId) {
    return defOf<b2RevoluteJointDef>(jointId).upperAngle;
}
void b2RevoluteJoint_EnableLimit(b2JointId jointId, bool flag) {
    defOf<b2RevoluteJointDef>(jointId).enableLimit = flag;
}
bool b2RevoluteJoint_IsLimitEnabled(b2JointId jointId) {
    return defOf<b2RevoluteJointDef>(jointId).enableLimit;
}

void b2RevoluteJoint_EnableMotor(b2JointId jointId, bool flag) {
    defOf<b2RevoluteJointDef>(jointId).enableMotor = flag;
}
bool b2RevoluteJoint_IsMotorEnabled(b2JointId jointId) {
    return defOf<b2RevoluteJointDef>(jointId).enableMotor;
}
void b2RevoluteJoint_SetMotorSpeed(b2JointId jointId, float motorSpeed) {
    defOf<b2RevoluteJointDef>(jointId).motorSpeed = motorSpeed;
}
float b2RevoluteJoint_GetMotorSpeed(b2JointId jointId) {
    return defOf<b2RevoluteJointDef>(jointId).motorSpeed;
}
void b2RevoluteJoint_SetMaxMotorTorque(b2JointId jointId, float maxMotorTorque) {
    defOf<b2RevoluteJointDef>(jointId).maxMotorTorque = maxMotorTorque;
}
float b2RevoluteJoint_GetMaxMotorTorque(b2JointId jointId) {
    return defOf<b2RevoluteJointDef>(jointId).maxMotorTorque;
}
float b2RevoluteJoint_GetMotorTorque(b2JointId jointId) {
    return static_cast<::b2RevoluteJoint*>(jointOf(jointId).joint)
        ->GetMotorTorque(substepRateOf(jointId));
}

} // namespace b2compat

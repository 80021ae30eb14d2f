#include "HookedJoint.h"

#include <box2d/b2_distance_joint.h>

namespace b2compat {
namespace {

float usableLength(float length) {
    return std::clamp(length, b2_linearSlop, b2DistanceJointDef{}.maxLength);
}

/// A rigid joint ignores its limits and its motor.
bool isRigid(const b2DistanceJointDef& def) {
    return !def.enableSpring || (def.enableLimit && def.minLength >= def.maxLength);
}

/// Adds the motor, and the same spring as the other joints have.
class HookedDistance : public HookedJoint<::b2DistanceJoint, b2DistanceJointDef> {
public:
    // 2.4 leaves the direction unset until the first substep, though its force depends on it.
    explicit HookedDistance(const Old& made) : HookedJoint(made) { m_u.SetZero(); }

    void InitVelocityConstraints(const ::b2SolverData& data) override {
        const auto& def = settings();
        takeAnchors();
        takeRange(def);
        ::b2DistanceJoint::InitVelocityConstraints(data);

        Joint& joint = record();
        const JointedPair bodies = pair();
        const Freedom along = bodies.parting(m_u);
        joint.spring.prepare(
            {!isRigid(def), def.hertz, def.dampingRatio, m_currentLength - def.length}, bodies,
            along, {}, data);
        joint.motorImpulse *= isDriven() ? data.step.dtRatio : 0;
        bodies.push(along, joint.motorImpulse, data);
    }

    void SolveVelocityConstraints(const ::b2SolverData& data) override {
        record().spring.solve(data);
        if (isDriven()) {
            solveMotor(data);
        }
        ::b2DistanceJoint::SolveVelocityConstraints(data);
    }

    ::b2Vec2 GetReactionForce(float rate) const override {
        return ::b2DistanceJoint::GetReactionForce(rate) +
               rate * (record().spring.linearImpulse() + record().motorImpulse * m_u);
    }

private:
    bool isDriven() const { return settings().enableMotor && !isRigid(settings()); }

    // 2.4 is rigid when its range is empty. It would go on applying an impulse that it no longer
    // solves.
    void takeRange(const b2DistanceJointDef& def) {
        if (isRigid(def)) {
            m_minLength = m_maxLength = def.length;
            m_lowerImpulse = m_upperImpulse = 0;
        } else {
            m_minLength = def.enableLimit ? def.minLength : -usableLength(FLT_MAX);
            m_maxLength = def.enableLimit ? def.maxLength : usableLength(FLT_MAX);
            m_impulse = 0;
        }
    }

    void solveMotor(const ::b2SolverData& data) {
        Joint& joint = record();
        const JointedPair& bodies = joint.spring.pair();
        const Freedom along = bodies.parting(m_u);
        const float most = settings().maxMotorForce * data.step.dt;
        const float wanted =
            joint.motorImpulse + m_mass * (settings().motorSpeed - bodies.speed(along, data));
        const float impulse = b2ClampFloat(wanted, -most, most);
        bodies.push(along, impulse - joint.motorImpulse, data);
        joint.motorImpulse = impulse;
    }
};

} // namespace

b2JointId b2CreateDistanceJoint(b2WorldId worldId, const b2DistanceJointDef* def) {
    const b2JointId id = addJoint<HookedDistance, ::b2DistanceJointDef>(worldId, *def);
    b2DistanceJoint_SetLength(id, def->length);
    b2DistanceJoint_SetLengthRange(id, def->minLength, std::max(def->minLength, def->maxLength));
    return id;
}

float b2DistanceJoint_GetCurrentLength(b2JointId jointId) {
    return b2Distance(anchorAOf(jointId), anchorBOf(jointId));
}

void b2DistanceJoint_SetLength(b2JointId jointId, float length) {
    defOf<b2DistanceJointDef>(jointId).length = usableLength(length);
}
float b2DistanceJoint_GetLength(b2JointId jointId) {
    return defOf<b2DistanceJointDef>(jointId).length;
}

void b2DistanceJoint_EnableSpring(b2JointId jointId, bool flag) {
    defOf<b2DistanceJointDef>(jointId).enableSpring = flag;
}
bool b2DistanceJoint_IsSpringEnabled(b2JointId jointId) {
    return defOf<b2DistanceJointDef>(jointId).enableSpring;
}
void b2DistanceJoint_SetSpringHertz(b2JointId jointId, float hertz) {
    defOf<b2DistanceJointDef>(jointId).hertz = hertz;
}
float b2DistanceJoint_GetSpringHertz(b2JointId jointId) {
    return defOf<b2DistanceJointDef>(jointId).hertz;
}
void b2DistanceJoint_SetSpringDampingRatio(b2JointId jointId, float dampingRatio) {
    defOf<b2DistanceJointDef>(jointId).dampingRatio = dampingRatio;
}
float b2DistanceJoint_GetSpringDampingRatio(b2JointId jointId) {
    return defOf<b2DistanceJointDef>(jointId).dampingRatio;
}

void b2DistanceJoint_SetLengthRange(b2JointId jointId, float minLength, float maxLength) {
    auto& def = defOf<b2DistanceJointDef>(jointId);
    def.minLength = usableLength(std::min(minLength, maxLength));
    def.maxLength = usableLength(std::max(minLength, maxLength));
}
float b2DistanceJoint_GetMinLength(b2JointId jointId) {
    return defOf<b2DistanceJointDef>(jointId).minLength;
}
float b2DistanceJoint_GetMaxLength(b2JointId jointId) {
    return defOf<b2DistanceJointDef>(jointId).maxLength;
}
void b2DistanceJoint_EnableLimit(b2JointId jointId, bool flag) {
    defOf<b2DistanceJointDef>(jointId).enableLimit = flag;
}
bool b2DistanceJoint_IsLimitEnabled(b2JointId jointId) {
    return defOf<b2DistanceJointDef>(jointId).enableLimit;
}

void b2DistanceJoint_EnableMotor(b2JointId jointId, bool flag) {
    defOf<b2DistanceJointDef>(jointId).enableMotor = flag;
}
bool b2DistanceJoint_IsMotorEnabled(b2JointId jointId) {
    return defOf<b2DistanceJointDef>(jointId).enableMotor;
}
void b2DistanceJoint_SetMotorSpeed(b2JointId jointId, float motorSpeed) {
    defOf<b2DistanceJointDef>(jointId).motorSpeed = motorSpeed;
}
float b2DistanceJoint_GetMotorSpeed(b2JointId jointId) {
    return defOf<b2DistanceJointDef>(jointId).motorSpeed;
}
void b2DistanceJoint_SetMaxMotorForce(b2JointId jointId, float maxMotorForce) {
    defOf<b2DistanceJointDef>(jointId).maxMotorForce = maxMotorForce;
}
float b2DistanceJoint_GetMaxMotorForce(b2JointId jointId) {
    return defOf<b2DistanceJointDef>(jointId).maxMotorForce;
}
float b2DistanceJoint_GetMotorForce(b2JointId jointId) {
    return jointOf(jointId).motorImpulse * substepRateOf(jointId);
}

} // namespace b2compat

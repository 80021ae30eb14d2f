#include "HookedJoint.h"

#include <box2d/b2_motor_joint.h>

namespace b2compat {
namespace {

/// A motor joint with no strength: it only keeps its bodies from colliding.
class HookedFilter : public HookedJoint<::b2MotorJoint, b2FilterJointDef> {
public:
    explicit HookedFilter(const Old& made) : HookedJoint(made) { m_maxForce = m_maxTorque = 0; }
};

/// Measures its errors as 3.1.1 does: the offset doesn't turn with body A.
class HookedMotor : public HookedJoint<::b2MotorJoint, b2MotorJointDef> {
public:
    using HookedJoint::HookedJoint;

    void InitVelocityConstraints(const ::b2SolverData& data) override {
        const auto& def = settings();
        m_angularOffset = inNearestTurn(def.angularOffset);
        m_maxForce = def.maxForce;
        m_maxTorque = def.maxTorque;
        m_correctionFactor = def.correctionFactor;
        ::b2MotorJoint::InitVelocityConstraints(data);
        m_linearError -= toOld(def.linearOffset);
    }
};

} // namespace

b2JointId b2CreateFilterJoint(b2WorldId worldId, const b2FilterJointDef* def) {
    return addJoint<HookedFilter, ::b2MotorJointDef>(worldId, *def);
}

b2JointId b2CreateMotorJoint(b2WorldId worldId, const b2MotorJointDef* def) {
    const b2JointId id = addJoint<HookedMotor, ::b2MotorJointDef>(worldId, *def);
    b2MotorJoint_SetCorrectionFactor(id, def->correctionFactor);
    return id;
}

void b2MotorJoint_SetLinearOffset(b2JointId jointId, b2Vec2 linearOffset) {
    defOf<b2MotorJointDef>(jointId).linearOffset = linearOffset;
}
b2Vec2 b2MotorJoint_GetLinearOffset(b2JointId jointId) {
    return defOf<b2MotorJointDef>(jointId).linearOffset;
}
void b2MotorJoint_SetAngularOffset(b2JointId jointId, float angularOffset) {
    defOf<b2MotorJointDef>(jointId).angularOffset = angularOffset;
}
float b2MotorJoint_GetAngularOffset(b2JointId jointId) {
    return defOf<b2MotorJointDef>(jointId).angularOffset;
}
void b2MotorJoint_SetMaxForce(b2JointId jointId, float maxForce) {
    defOf<b2MotorJointDef>(jointId).maxForce = std::max(maxForce, 0.0F);
}
float b2MotorJoint_GetMaxForce(b2JointId jointId) {
    return defOf<b2MotorJointDef>(jointId).maxForce;
}
void b2MotorJoint_SetMaxTorque(b2JointId jointId, float maxTorque) {
    defOf<b2MotorJointDef>(jointId).maxTorque = std::max(maxTorque, 0.0F);
}
float b2MotorJoint_GetMaxTorque(b2JointId jointId) {
    return defOf<b2MotorJointDef>(jointId).maxTorque;
}
void b2MotorJoint_SetCorrectionFactor(b2JointId jointId, float correctionFactor) {
    defOf<b2MotorJointDef>(jointId).correctionFactor = std::clamp(correctionFactor, 0.0F, 1.0F);
}
float b2MotorJoint_GetCorrectionFactor(b2JointId jointId) {
    return defOf<b2MotorJointDef>(jointId).correctionFactor;
}

} // namespace b2compat

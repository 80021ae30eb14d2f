#include "HookedJoint.h"

#include <box2d/b2_mouse_joint.h>

namespace b2compat {
namespace {

/// Takes its spring in hertz, and slows a spin as gently as 3.1 does.
class HookedMouse : public HookedJoint<::b2MouseJoint, b2MouseJointDef> {
public:
    using HookedJoint::HookedJoint;

    void InitVelocityConstraints(const ::b2SolverData& data) override {
        const auto& def = settings();
        const float frequency = 2 * B2_PI * def.hertz;
        m_localAnchorB = toOld(record().localAnchorB);
        m_targetA = toOld(def.target);
        m_stiffness = m_bodyB->GetMass() * frequency * frequency;
        m_damping = 2 * m_bodyB->GetMass() * def.dampingRatio * frequency;
        m_maxForce = m_stiffness > 0 ? def.maxForce : 0; // With no spring, 2.4's would be rigid.
        ::b2MouseJoint::InitVelocityConstraints(data);

        // 2.4 has just taken 2% off the spin, as it would in every substep. That is put back.
        constexpr float oldShareKept = 0.98F;
        constexpr float spinDamping = 0.65F; // Per second.
        if (m_invIB > 0) {
            const float warmStart = m_invIB * ::b2Cross(m_rB, m_impulse);
            float& spin = data.velocities[m_indexB].w;
            spin =
                warmStart + (spin - warmStart) / (oldShareKept * (1 + spinDamping * data.step.dt));
        }
    }
};

} // namespace

b2JointId b2CreateMouseJoint(b2WorldId worldId, const b2MouseJointDef* def) {
    const b2JointId id = addJoint<HookedMouse, ::b2MouseJointDef>(worldId, *def);
    jointOf(id).localAnchorA = b2Body_GetLocalPoint(def->bodyIdA, def->target);
    jointOf(id).localAnchorB = b2Body_GetLocalPoint(def->bodyIdB, def->target);
    return id;
}

void b2MouseJoint_SetTarget(b2JointId jointId, b2Vec2 target) {
    defOf<b2MouseJointDef>(jointId).target = target;
}
b2Vec2 b2MouseJoint_GetTarget(b2JointId jointId) {
    return defOf<b2MouseJointDef>(jointId).target;
}
void b2MouseJoint_SetSpringHertz(b2JointId jointId, float hertz) {
    defOf<b2MouseJointDef>(jointId).hertz = hertz;
}
float b2MouseJoint_GetSpringHertz(b2JointId jointId) {
    return defOf<b2MouseJointDef>(jointId).hertz;
}
void b2MouseJoint_SetSpringDampingRatio(b2JointId jointId, float dampingRatio) {
    defOf<b2MouseJointDef>(jointId).dampingRatio = dampingRatio;
}
float b2MouseJoint_GetSpringDampingRatio(b2JointId jointId) {
    return defOf<b2MouseJointDef>(jointId).dampingRatio;
}
void b2MouseJoint_SetMaxForce(b2JointId jointId, float maxForce) {
    defOf<b2MouseJointDef>(jointId).maxForce = maxForce;
}
float b2MouseJoint_GetMaxForce(b2JointId jointId) {
    return defOf<b2MouseJointDef>(jointId).maxForce;
}

} // namespace b2compat

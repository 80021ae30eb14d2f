#include "HookedJoint.h"

#include <box2d/b2_weld_joint.h>

namespace b2compat {
namespace {

/// Adds the springs. 2.4 has only an angular one, which a long arm makes unstable.
class HookedWeld : public HookedJoint<::b2WeldJoint, b2WeldJointDef> {
public:
    using HookedJoint::HookedJoint;

    void InitVelocityConstraints(const ::b2SolverData& data) override {
        const auto& def = settings();
        takeAnchors();
        m_referenceAngle = inNearestTurn(def.referenceAngle);
        m_stiffness =
            def.angularHertz > 0 ? 1 : 0; // Only so that 2.4 leaves the angle uncorrected.
        ::b2WeldJoint::InitVelocityConstraints(data);
    }

    void SolveVelocityConstraints(const ::b2SolverData& data) override {
        if (settings().linearHertz > 0 || settings().angularHertz > 0) {
            solveSprings(data);
        } else {
            ::b2WeldJoint::SolveVelocityConstraints(data);
        }
    }

    bool SolvePositionConstraints(const ::b2SolverData& data) override {
        if (settings().linearHertz <= 0) {
            return ::b2WeldJoint::SolvePositionConstraints(data);
        }
        if (settings().angularHertz > 0 || m_invIA + m_invIB == 0) {
            return true;
        }
        float& angleA = data.positions[m_indexA].a;
        float& angleB = data.positions[m_indexB].a;
        const float error = angleB - angleA - m_referenceAngle;
        angleA += error * m_invIA / (m_invIA + m_invIB);
        angleB -= error * m_invIB / (m_invIA + m_invIB);
        return std::abs(error) <= b2_angularSlop;
    }

private:
    /// All three freedoms at once, for the reason that Spring::prepare() gives.
    void solveSprings(const ::b2SolverData& data) {
        const auto& def = settings();
        const Softness linear(def.linearHertz, def.linearDampingRatio, data.step.dt);
        const Softness angular(def.angularHertz, def.angularDampingRatio, data.step.dt);
        const JointedPair bodies = pair();
        const Freedom x = bodies.parting({1, 0});
        const Freedom y = bodies.parting({0, 1});
        const auto responseTo = [&](const Freedom& freedom) {
            return ::b2Vec3(bodies.response(x, freedom), bodies.response(y, freedom),
                            bodies.response(turning, freedom));
        };
        ::b2Mat33 response(responseTo(x), responseTo(y), responseTo(turning));
        const ::b2Mat33 give(linear.give * ::b2Vec3(response.ex.x, response.ex.y, 0),
                             linear.give * ::b2Vec3(response.ey.x, response.ey.y, 0),
                             angular.give * ::b2Vec3(0, 0, response.ez.z));
        response.ex += give.ex;
        response.ey += give.ey;
        response.ez += give.ez;

        const ::b2Vec3 speed(bodies.speed(x, data), bodies.speed(y, data),
                             bodies.speed(turning, data));
        const ::b2Vec3 bias(linear.pull * bodies.gap.x, linear.pull * bodies.gap.y,
                            angular.pull * (angleBetween() - m_referenceAngle));
        ::b2Vec3 error = speed + bias + ::b2Mul(give, m_impulse);
        if (response.ez.z == 0) { // Neither body can turn.
            response.ez.z = 1;
            error.z = 0;
        }
        const ::b2Vec3 more = -response.Solve33(error);
        m_impulse += more;
        bodies.push(x, more.x, data);
        bodies.push(y, more.y, data);
        bodies.push(turning, more.z, data);
    }
};

} // namespace

b2JointId b2CreateWeldJoint(b2WorldId worldId, const b2WeldJointDef* def) {
    return addJoint<HookedWeld, ::b2WeldJointDef>(worldId, *def);
}

void b2WeldJoint_SetLinearHertz(b2JointId jointId, float linearHertz) {
    defOf<b2WeldJointDef>(jointId).linearHertz = linearHertz;
}
float b2WeldJoint_GetLinearHertz(b2JointId jointId) {
    return defOf<b2WeldJointDef>(jointId).linearHertz;
}
void b2WeldJoint_SetLinearDampingRatio(b2JointId jointId, float linearDampingRatio) {
    defOf<b2WeldJointDef>(jointId).linearDampingRatio = linearDampingRatio;
}
float b2WeldJoint_GetLinearDampingRatio(b2JointId jointId) {
    return defOf<b2WeldJointDef>(jointId).linearDampingRatio;
}
void b2WeldJoint_SetAngularHertz(b2JointId jointId, float angularHertz) {
    defOf<b2WeldJointDef>(jointId).angularHertz = angularHertz;
}
float b2WeldJoint_GetAngularHertz(b2JointId jointId) {
    return defOf<b2WeldJointDef>(jointId).angularHertz;
}
void b2WeldJoint_SetAngularDampingRatio(b2JointId jointId, float angularDampingRatio) {
    defOf<b2WeldJointDef>(jointId).angularDampingRatio = angularDampingRatio;
}
float b2WeldJoint_GetAngularDampingRatio(b2JointId jointId) {
    return defOf<b2WeldJointDef>(jointId).angularDampingRatio;
}

} // namespace b2compat

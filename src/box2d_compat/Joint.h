#pragma once

#include "Spring.h"
#include "box2d/compat_joint_functions.h"

#include <box2d/b2_joint.h>

#include <variant>

namespace b2compat {

struct Joint {
    b2JointId id{};
    ::b2Joint* joint = nullptr;
    /// In b2JointType's order. Setters write here, and the 2.4 joint reads it in each substep.
    std::variant<b2DistanceJointDef, b2FilterJointDef, b2MotorJointDef, b2MouseJointDef,
                 b2PrismaticJointDef, b2RevoluteJointDef, b2WeldJointDef, b2WheelJointDef>
        def;
    b2Vec2 localAnchorA{}, localAnchorB{}; ///< Apart, because not every def has them.
    Spring spring;
    float motorImpulse = 0; ///< Of a distance joint, which has no motor in 2.4.
};

inline Joint& jointOf(::b2Joint& joint) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): 2.4 stores user data as an integer.
    return *reinterpret_cast<Joint*>(joint.GetUserData().pointer);
}

} // namespace b2compat

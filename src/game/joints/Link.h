#pragma once

#include "cogwick/game/RigidObject.h"

#include <variant>

namespace cogwick {

using JointDef = std::variant<b2RevoluteJointDef, b2PrismaticJointDef, b2WheelJointDef,
                              b2WeldJointDef, b2DistanceJointDef>;

/// The two things that a joint joins. Box2D calls the base A and the part B, and measures the
/// part's motion from the base.
struct JointEnds {
    RigidObject* base; ///< Null for the world.
    RigidObject* part;

    /// The world's frame is at the origin.
    RotatedRectF basePose() const;
    RotatedRectF partPose() const;
    /// Box2D 3.1 works out the leverage of a joint with an axis once a step. If a small body turns
    /// on a long arm, that is soon so wrong that the solver reaches NaN. So it gets some inertia.
    void addInertiaOfArms(Vec2 onBase, Vec2 onPart) const;
    /// Fills in a definition's anchors from two places in the world.
    template <class Def>
    void anchor(Def& def, Vec2 onBase, Vec2 onPart) const {
        def.localAnchorA = toB2(basePose().toLocal(onBase));
        def.localAnchorB = toB2(partPose().toLocal(onPart));
    }
};

/// One Box2D joint, and the definition to make it again from. Box2D 3.1.1 asserts on disabling a
/// body that has joints, so a link is unhooked while either end is frozen.
class Link {
public:
    /// It starts unhooked.
    Link(b2WorldId world, JointEnds ends, const JointDef& def);
    ~Link();
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    const JointEnds& ends() const { return _ends; }
    const JointDef& def() const { return _def; }
    /// A joint needs two bodies, so one to the world has a static body of its own, with no shape.
    b2BodyId baseBody() const { return _baseBody; }

    /// Does nothing if it is released, an end is frozen, or neither can move.
    void hook();
    void unhook();
    bool isHooked() const { return _joint.has_value(); }
    /// A released link holds nothing until it is told to again.
    void setReleased(bool released);
    bool isReleased() const { return _isReleased; }

    // In the world. They part when the joint is strained.
    Vec2 baseAnchor() const;
    Vec2 partAnchor() const;
    /// What it slides along, or lies along. Zero for a hinge or a weld.
    Vec2 axis() const;
    /// How far the anchors are from where the joint would have them, in m.
    float strain() const;
    /// Whether it is a hinge or a wheel.
    bool turns() const;
    /// Of the part from the base: in radians a second if it turns, or else in m/s along the axis.
    float speed() const;
    /// The same for how far it has gone, in radians or m.
    float travel() const;
    /// What it gave the part at its anchor, at the end of the last step, in N and N·m.
    Vec2 forceOnPart() const;
    float torqueOnPart() const;
    float force() const { return length(forceOnPart()); }
    /// Box2D 3.1.1 leaves the spring of a hinge or a slider out of those.
    bool hasUnreportedSpring() const;

    /// `effort` is the most torque or force. A weld and a distance joint have no motor.
    void setMotor(float speed, float effort);
    /// For a distance joint.
    void setLength(float length);
    /// A distance joint that starts at the wrong length would be jerked to the right one. So it
    /// starts as it is, and each call takes it a little nearer.
    void approachLength(float dt);
    /// It is held back, and pulling harder would only tear it.
    bool isJammed() const;

private:
    void applyLength();

    b2WorldId _world;
    JointEnds _ends;
    JointDef _def;
    b2BodyId _baseBody;
    std::optional<b2JointId> _joint;
    bool _isReleased = false;
    float _excessLength = 0; ///< m
};

} // namespace cogwick

#pragma once

#include "game/art/MachineArt.h"
#include "game/joints/Joint.h"

namespace cogwick {

/// A joint at one point, which it draws with a bar to each body that doesn't reach that far.
class PinJoint : public Joint {
public:
    using Joint::Joint;

    RectF drawBounds() const override {
        return rect().bounds().grown(1 + std::max(length(_partArm), length(_baseArm)));
    }

protected:
    /// Returns the point.
    template <class Def>
    Vec2 pin(const JointEnds& ends, Def& def) {
        const Vec2 point = placeOf("position", ends.part);
        ends.anchor(def, point, point);
        def.referenceAngle = std::remainder(ends.partPose().angle - ends.basePose().angle, 2 * pi);
        _partArm = armTo(ends.part, point);
        _baseArm = armTo(ends.base, point);
        return point;
    }

    RotatedRectF rectFor(const Link& link) const override {
        return {link.partAnchor(), {0.5F, 0.5F}, link.ends().partPose().angle};
    }

    float baseAngle() const { return link() != nullptr ? link()->ends().basePose().angle : 0; }

    void drawArms(DrawList& list, const RotatedRectF& pose) const {
        if (isOnWorld()) {
            drawWallPlate(list, pose.center);
        }
        drawBar(list, pose.center, pose.center + rotated(_baseArm, baseAngle()));
        drawBar(list, pose.center, pose.toWorld(_partArm));
    }

private:
    Vec2 _partArm;
    Vec2 _baseArm;
};

} // namespace cogwick

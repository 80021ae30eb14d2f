#pragma once

#include "box2d/BareWorld.h"

namespace cogwick {

/// A fixed frame, and a box of 1 kg and 1/6 kg m² to join to it at the origin.
class JointRig : public BareWorld {
public:
    static constexpr float inertia = 1.0F / 6;

    explicit JointRig(float gravity, b2Vec2 position = {0, 0})
        : BareWorld(gravity), frame(body(b2_staticBody, {0, 0})),
          load(box(b2_dynamicBody, position)) {}

    template <class Def>
    Def between(Def def) const {
        def.bodyIdA = frame;
        def.bodyIdB = load;
        return def;
    }
    template <class Def>
    Def anchored(Def def) const {
        def.localAnchorB = b2Body_GetLocalPoint(load, {0, 0});
        return between(def);
    }

    b2Vec2 position() const { return b2Body_GetPosition(load); }
    float angle() const { return b2Rot_GetAngle(b2Body_GetRotation(load)); }

    b2BodyId frame;
    b2BodyId load;
};

template <class Def>
Def withSpring(Def def, float hertz, float dampingRatio) {
    def.enableSpring = true;
    def.hertz = hertz;
    def.dampingRatio = dampingRatio;
    return def;
}

} // namespace cogwick

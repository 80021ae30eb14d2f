#pragma once

#include "cogwick/game/RigidObject.h"
#include "core/SmallVector.h"

#include <vector>

namespace cogwick {

class ContactRouter;

/// Follows the bodies that went far for their size in the last step, to find what they skipped.
/// Box2D looks for sensors only where a step ends, and 3.1 doesn't sweep one fast body against
/// another. Ask between the step and update(), while obb() is still where each began.
class FastBodies {
public:
    struct Crossing {
        b2ShapeId sensor;
        b2ShapeId visitor;
        float fraction; ///< Of the step.
    };

    explicit FastBodies(const PlatformerGameScene& scene) : _scene(scene) {}

    /// Call it after each step, before the others. It also rouses all that the step moved.
    void find();
    /// Oldest first.
    const std::vector<RigidObject*>& all() const { return _fast; }

    /// Puts those that went through each other back where they met, with their velocities. The
    /// next step then collides them as usual.
    void undoTunnelling(ContactRouter& contacts) const;
    /// The sensors that a body was in during the step but isn't in now, in the order met.
    SmallVector<Crossing> sensorsCrossedBy(const RigidObject& body) const;

private:
    const PlatformerGameScene& _scene;
    std::vector<RigidObject*> _fast;
    float _longestTravel = 0; ///< m
};

} // namespace cogwick

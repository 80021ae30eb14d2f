#pragma once

#include "cogwick/game/RigidObject.h"

namespace cogwick {

/// Follows the velocities that it is given, and nothing can push it. Set them in update(), so that
/// whatever rides on it knows them before the next step.
class KinematicObject : public RigidObject {
public:
    KinematicObject(PlatformerGameScene& scene, const RigidDef& def)
        : RigidObject(scene, def, b2_kinematicBody) {
        setLayer(layers::machinery);
    }

protected:
    void setSpin(float radiansPerSecond) { b2Body_SetAngularVelocity(bodyId(), radiansPerSecond); }
    /// Sets the velocity with which the next step ends at `target`. Unlike a teleport, that
    /// pushes and carries things on the way.
    void headFor(Vec2 target, float dt) { setVelocity((target - position()) / dt); }
};

} // namespace cogwick

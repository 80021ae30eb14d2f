#include "game/forces/Pushes.h"

#include "game/forces/ForceMeter.h"

namespace cogwick {

void giveForce(const PlatformerGameScene& scene, const RigidObject& object, Vec2 force) {
    b2Body_ApplyForceToCenter(object.bodyId(), toB2(force), true);
    if (object.mass() > 0) {
        scene.stepLog().forces.push_back({object.position(), force / object.mass()});
    }
    if (ForceMeter* meter = ForceMeter::watching(scene)) {
        meter->noteForce(object, {.vector = force});
    }
}

void givePush(const PlatformerGameScene& scene, const RigidObject& object, const BodyForce& push,
              bool wakes) {
    b2Body_ApplyForceToCenter(object.bodyId(), toB2(push.vector), wakes);
    b2Body_ApplyTorque(object.bodyId(), push.torque(), wakes);
    if (ForceMeter* meter = ForceMeter::watching(scene)) {
        meter->noteForce(object, push);
    }
}

void giveImpulse(const PlatformerGameScene& scene, const RigidObject& object, Vec2 impulse) {
    object.rouse();
    b2Body_ApplyLinearImpulseToCenter(object.bodyId(), toB2(impulse), true);
    if (ForceMeter* meter = ForceMeter::watching(scene)) {
        meter->noteImpulse(object, impulse);
    }
}

} // namespace cogwick

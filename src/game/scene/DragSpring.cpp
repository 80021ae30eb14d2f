#include "game/scene/DragSpring.h"

#include "game/forces/Pushes.h"

#include <algorithm>

namespace cogwick {

void DragSpring::hold(const RigidObject& object, Vec2 point) {
    if (_held != object.id()) {
        _held = object.id();
        const Vec2 half = object.obb().size / 2;
        const Vec2 local = object.obb().toLocal(point);
        _localGrip = {std::clamp(local.x, -half.x, half.x), std::clamp(local.y, -half.y, half.y)};
    }
    _target = point;
}

Vec2 DragSpring::grip() const {
    return fromB2(b2Body_GetWorldPoint(held()->bodyId(), toB2(_localGrip)));
}

void DragSpring::pull() const {
    constexpr float longestStretch = 4; // m: further away, it pulls no harder
    constexpr float spinDrag = 4;       // 1/s
    RigidObject* object = _held != ObjectId::None ? held() : nullptr;
    if (object == nullptr || !object->isDynamic() || object->freezed() || object->mass() == 0) {
        return;
    }
    // In radians a second. A force lasts a whole step, so a long step needs a softer spring.
    const float rate = std::min(20.0F, 0.3F / _scene.dt());
    const b2BodyId body = object->bodyId();
    const Vec2 arm = grip() - fromB2(b2Body_GetWorldCenterOfMass(body));
    const float inertia = b2Body_GetRotationalInertia(body);
    // Pulled off its centre a body also turns, and so gives way as a lighter one would.
    const float feltMass = 1 / (1 / object->mass() + (inertia > 0 ? dot(arm, arm) / inertia : 0));

    const Vec2 offset = _target - grip();
    const Vec2 stretch = normalized(offset) * std::min(length(offset), longestStretch);
    const Vec2 velocity = fromB2(b2Body_GetWorldPointVelocity(body, toB2(grip())));
    const Vec2 force = (stretch * (rate * rate) - velocity * (2 * rate)) * feltMass;
    const float brake = -std::min(spinDrag, rate) * inertia * b2Body_GetAngularVelocity(body);
    givePush(_scene, *object, {.source = "pointer", .vector = force, .arm = arm, .couple = brake});
    object->disturbed(RigidObject::Disturbance::Force, force);
}

} // namespace cogwick

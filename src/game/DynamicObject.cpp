#include "cogwick/game/DynamicObject.h"

#include "cogwick/game/PlatformerGameScene.h"

#include <algorithm>

namespace cogwick {

void DynamicObject::move(Vec2 direction, float speed, float maxAcceleration) {
    const float fromGravity = dot(scene().gravity(), direction) * b2Body_GetGravityScale(bodyId());
    const float wanted = (speed - dot(velocity(), direction)) / scene().dt() - fromGravity;
    const Vec2 force = direction * (mass() * std::clamp(wanted, -maxAcceleration, maxAcceleration));
    b2Body_ApplyForceToCenter(bodyId(), toB2(force), true);
}

void DynamicObject::jump(float speed) {
    b2Body_ApplyLinearImpulseToCenter(bodyId(), {0, mass() * (speed - velocity().y)}, true);
}

std::optional<Manifold> DynamicObject::touchedGround() const {
    std::optional<Manifold> flattest;
    for (const Manifold& manifold : lastManifolds()) {
        if (isWalkable(-manifold.normal) &&
            std::ranges::count(_touched, keyOf(manifold.otherShape), keyOf) > 0 &&
            (!flattest || manifold.normal.y < flattest->normal.y)) {
            flattest = manifold;
        }
    }
    return flattest;
}

void DynamicObject::collision(const Collision& contact) {
    if (contact.begin) {
        _touched.push_back(contact.otherShape);
    } else if (const auto found = std::ranges::find(_touched, keyOf(contact.otherShape), keyOf);
               found != _touched.end()) {
        _touched.erase(found);
    }
}

void DynamicObject::update(float dt) {
    RigidObject::update(dt);
    _velocityBeforeStep = velocity();
}

} // namespace cogwick

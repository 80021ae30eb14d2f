#include "cogwick/game/DynamicObject.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "game/forces/Pushes.h"
#include "game/objects/Impacts.h"
#include "game/queries/Nearby.h"
#include "physics/ShapeGeometry.h"

#include <algorithm>

namespace cogwick {

DynamicObject::DynamicObject(PlatformerGameScene& scene, const RigidDef& def)
    : RigidObject(scene, def, b2_dynamicBody), _velocityBeforeStep(def.velocity) {
    // Room for all that is usual, so that a steady tick allocates nothing.
    _touched.reserve(12);
    _touchedFirm.reserve(12);
    _supports.reserve(4);
}

void DynamicObject::move(Vec2 direction, float speed, float maxAcceleration) {
    const float fromGravity = dot(scene().gravity(), direction) * b2Body_GetGravityScale(bodyId());
    const float wanted = (speed - dot(velocity(), direction)) / scene().dt() - fromGravity;
    const Vec2 acceleration = direction * std::clamp(wanted, -maxAcceleration, maxAcceleration);
    giveForce(scene(), *this, acceleration * mass());
}

void DynamicObject::jump(float speed) {
    if (onGround()) {
        giveImpulse(scene(), *this, {0, mass() * (speed - velocity().y)});
    }
}

std::optional<Manifold> DynamicObject::touchedGround() const {
    std::optional<Manifold> flattest;
    for (const Manifold& manifold : manifoldsOf(*this)) {
        if (isWalkable(-manifold.normal) &&
            std::ranges::count(_touched, keyOf(manifold.otherShape), keyOf) > 0 &&
            (!flattest || manifold.normal.y < flattest->normal.y)) {
            flattest = manifold;
        }
    }
    return flattest;
}

void DynamicObject::updatePhysicsControls(float dt) {
    // Box2D 3.1 sweeps only bullets against moving bodies, so whatever is fast for its size is one.
    constexpr float safeShareOfSize = 0.2F;
    const bool isFast =
        length(velocity()) * dt > safeShareOfSize * std::min(obb().size.x, obb().size.y);
    b2Body_SetBullet(bodyId(), def().bullet || (isFast && !def().tethered));
}

void DynamicObject::collision(const Collision& contact) {
    if (contact.begin) {
        _touched.push_back(contact.otherShape);
        if (!contact.other.isDynamic()) { // A change of type ends its contacts, so this stays true.
            _touchedFirm.push_back(contact.otherShape);
        }
        announceImpact(contact);
    } else {
        for (std::vector<b2ShapeId>* shapes : {&_touched, &_touchedFirm}) {
            if (const auto found = std::ranges::find(*shapes, keyOf(contact.otherShape), keyOf);
                found != shapes->end()) {
                shapes->erase(found);
            }
        }
    }
    if (contact.other.def().surfaceSpeed != 0) {
        stayAwakeOnBelts();
    }
}

// Box2D takes what a slow belt carries for resting, and would put it to sleep.
void DynamicObject::stayAwakeOnBelts() const {
    const bool isOnBelt = std::ranges::any_of(
        _touched, [](b2ShapeId shape) { return owning(shape).def().surfaceSpeed != 0; });
    if (isDynamic()) {
        b2Body_EnableSleep(bodyId(), def().canSleep && !isOnBelt);
    }
}

float DynamicObject::closingSpeed(const Collision& contact) const {
    const auto* loose = dynamic_cast<const DynamicObject*>(&contact.other);
    return dot(_velocityBeforeStep -
                   (loose != nullptr ? loose->velocityBeforeStep() : contact.other.velocity()),
               contact.normal);
}

void DynamicObject::markThrown() {
    constexpr float thrownTime = 1.5F; // s
    _thrownLeft = thrownTime;
    rouse();
}

void DynamicObject::announceImpact(const Collision& contact) const {
    constexpr float leastAudible = 1.5F; // m/s
    if (def().filter.category != CollisionCategory::Dynamic ||
        !scene().gameEvents().hasListeners()) {
        return;
    }
    if (const float speed = closingSpeed(contact); speed > leastAudible) {
        const float reach = std::min(obb().size.x, obb().size.y) / 2;
        scene().gameEvents().post({GameEvent::Kind::Impact, position() + contact.normal * reach,
                                   contact.normal * speed, def().material.substance,
                                   impactOf(def().material.substance, speed)});
    }
}

void DynamicObject::update(float dt) {
    RigidObject::update(dt);
    _velocityBeforeStep = velocity();
    _thrownLeft = std::max(_thrownLeft - dt, 0.0F);
    if (!(_touchedFirm.empty() && _supports.empty()) && b2Body_IsAwake(bodyId())) {
        findSupports();
    }
}

void DynamicObject::describe(StateVisitor& visitor) const {
    RigidObject::describe(visitor);
    if (isThrown()) { // Only then, so that recordings with no throw keep their hashes.
        visitor.number("thrown for", _thrownLeft);
    }
}

void DynamicObject::findSupports() {
    _supports.clear();
    if (_touchedFirm.empty()) {
        return;
    }
    for (const Manifold& manifold : manifoldsOf(*this)) {
        if (!manifold.other->isDynamic()) {
            _supports.push_back({manifold.otherShape, -manifold.normal,
                                 ShapeGeometry(manifold.otherShape).reach(-manifold.normal)});
        }
    }
}

} // namespace cogwick

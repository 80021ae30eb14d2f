#include "game/scene/FastBodies.h"

#include "game/queries/Clearance.h"
#include "game/scene/ContactRouter.h"
#include "game/scene/PreSolve.h"

#include <algorithm>

namespace cogwick {
namespace {

/// Overlapping by less than this share of their thickness, two shapes are pushed out the right way.
constexpr float safeShare = 0.4F;

Vec2 travelOf(const RigidObject& object) {
    return bodyPosition(object) - object.position();
}

float thicknessOf(const ShapeGeometry& shape, Vec2 direction) {
    return shape.reach(direction) + shape.reach(-direction);
}

bool canBePutBack(const RigidObject& object) {
    return object.isDynamic() && !object.def().tethered;
}

/// When in the step two shapes met, if the solver missed it and they went on into each other.
std::optional<float> missedImpact(b2ShapeId ownShape, b2ShapeId otherShape,
                                  ContactRouter& contacts) {
    const RigidObject& body = RigidObject::owning(ownShape);
    const RigidObject& other = RigidObject::owning(otherShape);
    if (!isSolid(other) || isGround(other) || !(canBePutBack(body) || canBePutBack(other)) ||
        contacts.isTouching(ownShape, otherShape)) {
        return std::nullopt;
    }
    // As the other saw it.
    const Vec2 travel = travelOf(body) - travelOf(other);
    const ShapeGeometry own = ShapeGeometry(ownShape).shifted(-travel);
    const ShapeGeometry target(otherShape);
    const std::optional<Impact> impact = own.impactOn(target, travel);
    if (!impact || impact->fraction == 0) {
        return std::nullopt;
    }
    const Vec2 normal = impact->normal;
    const float overshoot = -dot(travel, normal) * (1 - impact->fraction);
    b2Manifold manifold{};
    manifold.normal = toB2(-normal);
    manifold.pointCount = 1;
    const bool wasMissed =
        overshoot > safeShare * (thicknessOf(own, normal) + thicknessOf(target, normal)) &&
        dot(body.velocity() - other.velocity(), normal) < 0 &&
        preSolve(ownShape, otherShape, &manifold, &contacts);
    return wasMissed ? std::optional(impact->fraction) : std::nullopt;
}

/// Takes back the rest of the step. One that can't be put back carries the other ahead of it.
void putBack(const RigidObject& a, const RigidObject& b, float fraction) {
    const Vec2 carried = !canBePutBack(a) ? travelOf(a) : !canBePutBack(b) ? travelOf(b) : Vec2{};
    for (const RigidObject* object : {&a, &b}) {
        if (canBePutBack(*object)) {
            const Vec2 place =
                bodyPosition(*object) + (carried - travelOf(*object)) * (1 - fraction);
            b2Body_SetTransform(object->bodyId(), toB2(place),
                                b2Body_GetTransform(object->bodyId()).q);
            b2Body_SetAwake(object->bodyId(), true);
        }
    }
}

} // namespace

void FastBodies::find() {
    _fast.clear();
    _longestTravel = 0;
    for (const b2BodyMoveEvent& move : movesIn(_scene.worldId())) {
        auto* object = static_cast<RigidObject*>(move.userData);
        if (object == nullptr) {
            continue;
        }
        object->rouse(); // Here, since a second pass over a crowd would cost as much again.
        const float travel = length(fromB2(move.transform.p) - object->position());
        if (travel > safeShare * std::min(object->obb().size.x, object->obb().size.y) &&
            isSolid(*object)) {
            _fast.push_back(object);
            _longestTravel = std::max(_longestTravel, travel);
        }
    }
    std::ranges::sort(_fast, {}, &Object::id);
}

void FastBodies::undoTunnelling(ContactRouter& contacts) const {
    for (const RigidObject* body : _fast) {
        if (body->freezed()) {
            continue;
        }
        const RigidObject* first = nullptr;
        float earliest = 1;
        // The other may have gone on as far as any did.
        forEachPairNear(
            _scene, *body, {}, -travelOf(*body), _longestTravel,
            [&](b2ShapeId ownShape, const ShapeGeometry& /*own*/, b2ShapeId otherShape) {
                const RigidObject& other = RigidObject::owning(otherShape);
                const std::optional<float> fraction = missedImpact(ownShape, otherShape, contacts);
                if (fraction && (first == nullptr || std::pair(*fraction, other.id()) <
                                                         std::pair(earliest, first->id()))) {
                    first = &other;
                    earliest = *fraction;
                }
            });
        if (first != nullptr) {
            putBack(*body, *first, earliest);
        }
    }
}

SmallVector<FastBodies::Crossing> FastBodies::sensorsCrossedBy(const RigidObject& body) const {
    constexpr float rounding = 0.001F; // m: any nearer, and Box2D reports it
    const Vec2 travel = travelOf(body);
    SmallVector<Crossing> crossings;
    forEachPairNear(_scene, body, -travel, travel, 0,
                    [&](b2ShapeId ownShape, const ShapeGeometry& start, b2ShapeId shape) {
                        const ShapeGeometry sensor(shape);
                        if (!b2Shape_IsSensor(shape) ||
                            start.shifted(travel).gapTo(sensor).distance < rounding) {
                            return;
                        }
                        if (start.gapTo(sensor).distance < -rounding) { // It was teleported there.
                            crossings.push_back({shape, ownShape, 0});
                        } else if (const std::optional<Impact> hit =
                                       start.impactOn(sensor, travel)) {
                            crossings.push_back({shape, ownShape, hit->fraction});
                        }
                    });
    std::ranges::sort(crossings, {}, [](const Crossing& crossing) {
        return std::tuple(crossing.fraction, RigidObject::owning(crossing.sensor).id(),
                          keyOf(crossing.visitor));
    });
    return crossings;
}

} // namespace cogwick

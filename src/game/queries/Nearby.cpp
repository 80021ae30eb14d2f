#include "game/queries/Nearby.h"

#include "physics/ShapeGeometry.h"
#include "physics/WorldQueries.h"

#include <algorithm>

namespace cogwick {
namespace {

template <class Test>
SmallVector<RigidObject*> objectsWhere(b2WorldId world, RectF area, CategoryMask mask,
                                       Test overlaps) {
    const auto clamped = [](Vec2 point) {
        return Vec2{std::clamp(point.x, -queryLimit, queryLimit),
                    std::clamp(point.y, -queryLimit, queryLimit)};
    };
    SmallVector<RigidObject*> found;
    if (!(area.min.x <= area.max.x && area.min.y <= area.max.y)) { // Inside out, or a NaN.
        return found;
    }
    area = {clamped(area.min), clamped(area.max)};
    forEachShapeNear(world, area, mask, [&](b2ShapeId shape) {
        if (overlaps(ShapeGeometry(shape), area)) {
            found.push_back(&RigidObject::owning(shape));
        }
    });
    std::ranges::sort(found, {}, &Object::id);
    found.resize(static_cast<std::size_t>(std::unique(found.begin(), found.end()) - found.begin()));
    return found;
}

} // namespace

SmallVector<b2ContactData> contactsOf(const RigidObject& object) {
    SmallVector<b2ContactData> contacts;
    contacts.resize(static_cast<std::size_t>(b2Body_GetContactCapacity(object.bodyId())));
    contacts.resize(static_cast<std::size_t>(b2Body_GetContactData(
        object.bodyId(), contacts.data(), static_cast<int>(contacts.size()))));
    return contacts;
}

SmallVector<Manifold> manifoldsOf(const RigidObject& object) {
    SmallVector<Manifold> manifolds;
    for (const b2ContactData& contact : contactsOf(object)) {
        const auto points = pointsOf(contact.manifold);
        if (points.empty()) {
            continue;
        }
        const b2ManifoldPoint& deepest =
            *std::ranges::min_element(points, {}, &b2ManifoldPoint::separation);
        const bool isA = &RigidObject::owning(contact.shapeIdA) == &object;
        const b2ShapeId otherShape = isA ? contact.shapeIdB : contact.shapeIdA;
        manifolds.push_back({&RigidObject::owning(otherShape), otherShape, fromB2(deepest.point),
                             fromB2(contact.manifold.normal) * (isA ? 1.0F : -1.0F),
                             -deepest.separation});
    }
    std::ranges::sort(manifolds, {}, [](const Manifold& manifold) {
        return std::pair(manifold.other->id(), keyOf(manifold.otherShape));
    });
    return manifolds;
}

SmallVector<RigidObject*> objectsIn(const PlatformerGameScene& scene, const RectF& area,
                                    CategoryMask mask) {
    return objectsWhere(
        scene.worldId(), area, mask,
        [](const ShapeGeometry& shape, const RectF& bounds) { return shape.overlaps(bounds); });
}

SmallVector<RigidObject*> objectsWithin(const PlatformerGameScene& scene, Vec2 center, float radius,
                                        CategoryMask mask) {
    return objectsWhere(scene.worldId(), RectF{center, center}.grown(radius), mask,
                        [&](const ShapeGeometry& shape, const RectF& /*bounds*/) {
                            return shape.nearestTo(center).distance <= radius;
                        });
}

} // namespace cogwick

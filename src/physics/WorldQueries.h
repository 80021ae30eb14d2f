#pragma once

#include "cogwick/physics/Box2d.h"
#include "cogwick/physics/CollisionCategory.h"
#include "core/SmallVector.h"

#include <span>
#include <vector>

namespace cogwick {

/// Box2D filters a query both ways, so every shape has this bit in its mask and every query in
/// its category. Then a query's own mask alone decides what it finds.
inline constexpr std::uint64_t queryBit = std::uint64_t{1} << 63U;

// The low bits are the categories, and then the level's own layers. A shape on one of those has its
// category this much higher, where only queries and masks that name no layers look for it.
inline constexpr unsigned firstOwnLayerBit = categoryNames.size();
inline constexpr unsigned categoryShift = 32;

/// What a query looks for, as Box2D's bits.
struct QueryMask {
    /// These categories, on whatever layer.
    QueryMask(CategoryMask mask) : bits(mask.bits() | mask.bits() << categoryShift) {}
    /// All that a shape with this filter accepts.
    QueryMask(const CollisionFilter& filter)
        : bits(filter.ownMask
                   ? filter.mask.bits() | std::uint64_t{*filter.ownMask} << firstOwnLayerBit
                   : QueryMask(filter.mask).bits) {}

    std::uint64_t bits;
};

inline b2Filter toB2(const CollisionFilter& filter) {
    const std::uint64_t category = CategoryMask{filter.category}.bits();
    b2Filter result = b2DefaultFilter();
    result.categoryBits =
        filter.ownLayer
            ? std::uint64_t{1} << (firstOwnLayerBit + *filter.ownLayer) | category << categoryShift
            : category;
    result.maskBits = QueryMask(filter).bits | queryBit;
    return result;
}

/// Calls visit(shape) for candidates: all shapes that overlap `area` and some that only come near,
/// in no particular order.
template <class Visit>
void forEachShapeNear(b2WorldId world, const RectF& area, QueryMask mask, Visit visit) {
    const auto callback = [](b2ShapeId shape, void* context) {
        (*static_cast<Visit*>(context))(shape);
        return true;
    };
    b2World_OverlapAABB(world, {toB2(area.min), toB2(area.max)}, {queryBit, mask.bits}, callback,
                        &visit);
}

/// Calls visit(shape, point, normal, fraction) for each shape that the segment enters, in no
/// particular order. A shape that it starts in is not entered.
template <class Visit>
void forEachRayHit(b2WorldId world, Vec2 origin, Vec2 translation, QueryMask mask, Visit visit) {
    const auto callback = [](b2ShapeId shape, b2Vec2 point, b2Vec2 normal, float fraction,
                             void* context) {
        if (fromB2(normal) != Vec2{}) {
            (*static_cast<Visit*>(context))(shape, fromB2(point), fromB2(normal), fraction);
        }
        return 1.0F;
    };
    b2World_CastRay(world, toB2(origin), toB2(translation), {queryBit, mask.bits}, callback,
                    &visit);
}

/// A body's frame, as a rectangle of no size.
inline RotatedRectF poseOf(b2BodyId body) {
    const b2Transform pose = b2Body_GetTransform(body);
    return {fromB2(pose.p), {}, angleOf(pose.q)};
}

inline std::vector<b2ShapeId> shapesOf(b2BodyId body) {
    std::vector<b2ShapeId> shapes(static_cast<std::size_t>(b2Body_GetShapeCount(body)));
    b2Body_GetShapes(body, shapes.data(), static_cast<int>(shapes.size()));
    return shapes;
}

/// Calls visit(shape) for each of a body's shapes, with no allocation.
template <class Visit>
void forEachShapeOf(b2BodyId body, Visit visit) {
    SmallVector<b2ShapeId> shapes;
    shapes.resize(static_cast<std::size_t>(b2Body_GetShapeCount(body)));
    b2Body_GetShapes(body, shapes.data(), static_cast<int>(shapes.size()));
    for (const b2ShapeId shape : shapes) {
        visit(shape);
    }
}

/// None, one or two.
inline std::span<const b2ManifoldPoint> pointsOf(const b2Manifold& manifold) {
    return std::span(manifold.points).first(static_cast<std::size_t>(manifold.pointCount));
}

/// The bodies that the last step moved, in no particular order. Some may be gone by now.
inline std::span<const b2BodyMoveEvent> movesIn(b2WorldId world) {
    const b2BodyEvents events = b2World_GetBodyEvents(world);
    return {events.moveEvents, static_cast<std::size_t>(events.moveCount)};
}

} // namespace cogwick

#include "game/scene/PreSolve.h"

#include "cogwick/game/DynamicObject.h"
#include "game/queries/Clearance.h"
#include "game/scene/ContactRouter.h"
#include "physics/ShapeGeometry.h"

#include <algorithm>

namespace cogwick {
namespace {

Vec2 upOf(const RotatedRectF& platform) {
    return rotated({0, 1}, platform.angle);
}

ShapeGeometry placed(b2ShapeId shape, const RotatedRectF& pose) {
    return {shape, {toB2(pose.center), toB2Rot(pose.angle)}};
}

// In both of these, `normal` points toward the visitor, or is zero if it isn't known.

bool oneWayBlocks(b2ShapeId platform, b2ShapeId visitor, Vec2 normal, const ContactRouter& router) {
    constexpr float leastUpwardNormal = 0.5F; // Its ends never push sideways.
    if (RigidObject::owning(visitor).dropsThroughPlatforms() ||
        (normal != Vec2{} &&
         dot(normal, upOf(RigidObject::owning(platform).obb())) < leastUpwardNormal)) {
        return false;
    }
    // What has landed stays landed, however deep the impact took it.
    return router.isTouching(platform, visitor) || cameFromAbove(platform, visitor);
}

/// A body that rests on a plane can't run into what lies wholly behind that plane. Box2D sees
/// one shape at a time, and takes the edge of the next floor tile for a bump or a wall.
bool isSeam(b2ShapeId surface, b2ShapeId visitor, Vec2 normal) {
    constexpr float flush = 0.01F;      // m
    constexpr float parallel = 0.9995F; // cos 1.8°
    const auto* body = dynamic_cast<const DynamicObject*>(&RigidObject::owning(visitor));
    return body != nullptr && normal != Vec2{} &&
           std::ranges::any_of(body->supports(), [&](const DynamicObject::Support& support) {
               return keyOf(support.shape) != keyOf(surface) &&
                      dot(normal, support.normal) < parallel &&
                      ShapeGeometry(surface).reach(support.normal) < support.reach + flush;
           });
}

} // namespace

bool cameFromAbove(b2ShapeId platformShape, b2ShapeId visitorShape) {
    constexpr float tolerance = 0.03F; // m: how far a resting body may have sunk
    const auto isAbove = [&](const RotatedRectF& platform, const RotatedRectF& visitor) {
        const Vec2 up = upOf(platform);
        return -placed(visitorShape, visitor).reach(-up) >=
               placed(platformShape, platform).reach(up) - tolerance;
    };
    const RigidObject& platform = RigidObject::owning(platformShape);
    const RigidObject& visitor = RigidObject::owning(visitorShape);
    return isAbove(platform.obb(), visitor.obb()) ||
           isAbove(platform.previousObb(), visitor.previousObb());
}

bool preSolve(b2ShapeId a, b2ShapeId b, b2Manifold* manifold, void* router) {
    // A sweep can stop just short of touching, and then its manifold has no normal to judge.
    const Vec2 aToB = manifold->pointCount > 0 ? fromB2(manifold->normal) : Vec2{};
    const auto blocks = [&](b2ShapeId surface, b2ShapeId visitor, Vec2 normal) {
        if (RigidObject::owning(visitor).passesThroughGround() &&
            isGround(RigidObject::owning(surface))) {
            return false;
        }
        return !isSeam(surface, visitor, normal) &&
               (!RigidObject::owning(surface).def().oneWay ||
                oneWayBlocks(surface, visitor, normal, *static_cast<const ContactRouter*>(router)));
    };
    return blocks(a, b, aToB) && blocks(b, a, -aToB);
}

} // namespace cogwick

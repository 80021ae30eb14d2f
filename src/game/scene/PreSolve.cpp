#include "game/scene/PreSolve.h"

#include "cogwick/game/DynamicObject.h"
#include "game/queries/Clearance.h"
#include "game/scene/ContactRouter.h"
#include "physics/ShapeGeometry.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float leastUpwardNormal = 0.5F; // A one-way shape's ends never push sideways.

/// A plain box that doesn't turn has a top of its own. The top of anything else is whatever part
/// of it faces the sky.
bool hasOwnTop(b2ShapeId platform) {
    const b2BodyId body = b2Shape_GetBody(platform);
    return b2Shape_GetType(platform) == b2_polygonShape && b2Body_GetShapeCount(body) == 1 &&
           b2Body_GetType(body) != b2_dynamicBody && !RigidObject::owning(platform).def().kinematic;
}

Vec2 upOf(b2ShapeId platform, const RotatedRectF& pose) {
    return rotated({0, 1}, hasOwnTop(platform) ? pose.angle : 0);
}

/// A loose one-way thing must itself come to rest on the ground, and on other things.
bool restsOn(b2ShapeId platform, b2ShapeId visitor, Vec2 normal) {
    const RigidObject& other = RigidObject::owning(visitor);
    return RigidObject::owning(platform).isDynamic() &&
           (!other.isDynamic() ||
            (other.def().filter.category == CollisionCategory::Dynamic &&
             normal.y < -leastUpwardNormal && cameFromAbove(visitor, platform)));
}

ShapeGeometry placed(b2ShapeId shape, const RotatedRectF& pose) {
    return {shape, {toB2(pose.center), toB2Rot(pose.angle)}};
}

// In both of these, `normal` points toward the visitor, or is zero if it isn't known.

bool oneWayBlocks(b2ShapeId platform, b2ShapeId visitor, Vec2 normal, const ContactRouter& router) {
    if (restsOn(platform, visitor, normal)) {
        return true;
    }
    if (RigidObject::owning(visitor).dropsThroughPlatforms() ||
        (normal != Vec2{} &&
         dot(normal, upOf(platform, RigidObject::owning(platform).obb())) < leastUpwardNormal)) {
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
        if (!hasOwnTop(platformShape)) {
            const Gap gap = placed(visitorShape, visitor).gapTo(placed(platformShape, platform));
            return gap.distance >= -tolerance && gap.normal.y >= leastUpwardNormal;
        }
        const Vec2 up = upOf(platformShape, platform);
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

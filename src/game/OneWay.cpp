#include "game/OneWay.h"

#include "game/ContactRouter.h"
#include "physics/ShapeGeometry.h"

namespace cogwick {
namespace {

Vec2 upOf(const RotatedRectF& platform) {
    return rotated({0, 1}, platform.angle);
}

ShapeGeometry placed(b2ShapeId shape, const RotatedRectF& pose) {
    return {shape, {toB2(pose.center), toB2Rot(pose.angle)}};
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

bool preSolveOneWay(b2ShapeId a, b2ShapeId b, b2Manifold* manifold, void* router) {
    constexpr float leastUpwardNormal = 0.5F; // Its ends never push sideways.
    const bool platformIsA = RigidObject::owning(a).def().oneWay;
    const b2ShapeId platform = platformIsA ? a : b;
    const b2ShapeId visitor = platformIsA ? b : a;
    const Vec2 towardVisitor = fromB2(manifold->normal) * (platformIsA ? 1.0F : -1.0F);
    if (RigidObject::owning(visitor).dropsThroughPlatforms()) {
        return false;
    }
    // A sweep can stop just short of touching, and then its manifold has no normal to judge.
    if (manifold->pointCount > 0 &&
        dot(towardVisitor, upOf(RigidObject::owning(platform).obb())) < leastUpwardNormal) {
        return false;
    }
    // What has landed stays landed, however deep the impact took it.
    return static_cast<const ContactRouter*>(router)->isTouching(a, b) ||
           cameFromAbove(platform, visitor);
}

} // namespace cogwick

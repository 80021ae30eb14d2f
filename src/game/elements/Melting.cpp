#include "game/elements/Melting.h"

#include "physics/ShapeGeometry.h"
#include "physics/WorldQueries.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float thinnest = 0.03F; // m: Box2D can't be trusted with less

void shrinkPolygon(b2ShapeId shape, Vec2 toward, float factor) {
    b2Polygon polygon = b2Shape_GetPolygon(shape);
    for (b2Vec2& corner :
         std::span(polygon.vertices).first(static_cast<std::size_t>(polygon.count))) {
        corner = toB2(lerp(toward, fromB2(corner), factor));
    }
    polygon.centroid = toB2(lerp(toward, fromB2(polygon.centroid), factor));
    for (int i = 0; i < polygon.count; ++i) {
        if (dot(fromB2(polygon.vertices[i]) - fromB2(polygon.centroid),
                fromB2(polygon.normals[i])) < thinnest / 2) {
            return;
        }
    }
    b2Shape_SetPolygon(shape, &polygon);
}

void drawAsIce(DrawList& list, const RigidObject& body, const RotatedRectF& pose) {
    constexpr Color ice = Color::rgb(0xA9DDF5);
    constexpr Color shine = Color::rgb(0xF0FBFF);
    forEachShapeOf(body.bodyId(), [&](b2ShapeId shape) {
        const ShapeGeometry geometry(shape, {toB2(pose.center), toB2Rot(pose.angle)});
        const std::span<const Vec2> corners = geometry.core();
        if (geometry.radius() > 0) {
            list.add(Panel{geometry.bounds(), ice, geometry.radius()});
            return;
        }
        for (std::size_t i = 2; i < corners.size(); ++i) {
            list.add(Triangle{{corners[0], corners[i - 1], corners[i]}, ice});
        }
        for (std::size_t i = 0; i < corners.size(); ++i) {
            list.add(Line{corners[i], corners[(i + 1) % corners.size()], 0.06F, shine});
        }
    });
}

} // namespace

void shrink(RigidObject& body, float factor) {
    const Vec2 foot = body.obb().toLocal({body.position().x, body.obb().bounds().min.y});
    const Vec2 toward = body.isDynamic() ? Vec2{} : foot;
    bool hasChain = false;
    forEachShapeOf(body.bodyId(), [&](b2ShapeId shape) {
        if (b2Shape_GetType(shape) == b2_polygonShape) {
            shrinkPolygon(shape, toward, factor);
        } else if (b2Shape_GetType(shape) == b2_circleShape) {
            const b2Circle before = b2Shape_GetCircle(shape);
            const b2Circle after{toB2(lerp(toward, fromB2(before.center), factor)),
                                 std::max(before.radius * factor, thinnest)};
            b2Shape_SetCircle(shape, &after);
        }
        hasChain = hasChain || b2Shape_GetType(shape) == b2_chainSegmentShape;
    });
    if (body.isDynamic()) {
        b2Body_ApplyMassFromShapes(body.bodyId());
        b2Body_SetAwake(body.bodyId(), true);
    }
    if (!hasChain) {
        body.setSkin([&body](DrawList& list, const RotatedRectF& pose,
                             float /*age*/) { drawAsIce(list, body, pose); },
                     0);
    }
}

} // namespace cogwick

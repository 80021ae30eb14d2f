#include "physics/ShapeGeometry.h"

#include <algorithm>
#include <limits>

namespace cogwick {

ShapeGeometry::ShapeGeometry(b2ShapeId shape)
    : ShapeGeometry(shape, b2Body_GetTransform(b2Shape_GetBody(shape))) {}

ShapeGeometry::ShapeGeometry(b2ShapeId shape, const b2Transform& pose) {
    const Vec2 axis{pose.q.c, pose.q.s};
    const auto add = [&](b2Vec2 local) {
        _core.at(_count++) = fromB2(pose.p) + axis * local.x + turnedLeft(axis) * local.y;
    };
    const b2ShapeType type = b2Shape_GetType(shape);
    if (type == b2_circleShape) {
        const b2Circle circle = b2Shape_GetCircle(shape);
        add(circle.center);
        _radius = circle.radius;
    } else if (type == b2_capsuleShape) {
        const b2Capsule capsule = b2Shape_GetCapsule(shape);
        add(capsule.center1);
        add(capsule.center2);
        _radius = capsule.radius;
    } else if (type == b2_chainSegmentShape) {
        const b2Segment segment = b2Shape_GetChainSegment(shape).segment;
        add(segment.point1);
        add(segment.point2);
    } else {
        const b2Polygon polygon = b2Shape_GetPolygon(shape);
        std::for_each_n(polygon.vertices, polygon.count, add);
    }
}

float ShapeGeometry::reach(Vec2 direction) const {
    float farthest = dot(_core[0], direction);
    for (const Vec2 point : core()) {
        farthest = std::max(farthest, dot(point, direction));
    }
    return farthest + _radius;
}

SurfacePoint ShapeGeometry::nearestTo(Vec2 point) const {
    SurfacePoint nearest{.distance = std::numeric_limits<float>::max()};
    bool inside = _count > 2;
    for (std::size_t i = 0; i < (_count > 2 ? _count : 1); ++i) {
        const Vec2 from = _core[i];
        const Vec2 edge = _core[(i + 1) % _count] - from;
        const float along = _count > 1 ? dot(point - from, edge) / dot(edge, edge) : 0;
        const Vec2 foot = from + edge * std::clamp(along, 0.0F, 1.0F);
        const bool behind = cross(edge, point - from) > 0;
        inside = inside && behind;
        if (const float distance = length(point - foot); distance < nearest.distance) {
            // A face's normal comes from its edge, which is far more precise than a short offset.
            const bool onFace = along > 0 && along < 1;
            const Vec2 normal = onFace ? normalized(behind ? turnedLeft(edge) : turnedRight(edge))
                                       : normalized(point - foot);
            nearest = {foot, normal, distance, !onFace && _radius == 0};
        }
    }
    if (inside) {
        nearest.normal = -nearest.normal;
        nearest.distance = -nearest.distance;
    }
    nearest.point += nearest.normal * _radius;
    nearest.distance -= _radius;
    return nearest;
}

bool ShapeGeometry::overlaps(const RectF& area) const {
    // Two convex shapes overlap if their edges cross or a corner of one is in the other.
    for (std::size_t i = 0; i < _count; ++i) {
        Vec2 from = _core[i];
        const Vec2 clamped{std::clamp(from.x, area.min.x, area.max.x),
                           std::clamp(from.y, area.min.y, area.max.y)};
        Vec2 to = _core[(i + 1) % _count];
        if (length(from - clamped) <= _radius || clipSegment(from, to, area)) {
            return true;
        }
    }
    return std::ranges::any_of(RotatedRectF{area.center(), area.size()}.corners(),
                               [&](Vec2 corner) { return nearestTo(corner).distance <= 0; });
}

bool ShapeGeometry::faces(Vec2 point) const {
    return !isSegment() || cross(_core[1] - _core[0], point - _core[0]) <= 0;
}

ShapeGeometry ShapeGeometry::shifted(Vec2 offset) const {
    ShapeGeometry moved = *this;
    for (Vec2& point : moved._core) {
        point += offset;
    }
    return moved;
}

RectF ShapeGeometry::bounds() const {
    return RectF::covering(core()).grown(_radius);
}

// Two convex shapes are as far apart as their shadows on the line that parts them best. That line
// is square to an edge of one, or else joins a corner of each.
Gap ShapeGeometry::gapTo(const ShapeGeometry& other) const {
    Gap widest{.distance = std::numeric_limits<float>::lowest()};
    const auto tryAlong = [&](Vec2 direction) {
        const Vec2 normal = normalized(direction);
        const float distance = -reach(-normal) - other.reach(normal);
        if (normal != Vec2{} && distance > widest.distance) {
            widest = {distance, normal};
        }
    };
    for (std::size_t i = 0; i < other._count; ++i) {
        tryAlong(turnedRight(other._core[(i + 1) % other._count] - other._core[i]));
    }
    for (std::size_t i = 0; i < _count; ++i) {
        tryAlong(turnedLeft(_core[(i + 1) % _count] - _core[i]));
        for (const Vec2 corner : other.core()) {
            tryAlong(_core[i] - corner);
        }
    }
    const bool areConcentric = widest.normal == Vec2{};
    return areConcentric ? Gap{-_radius - other._radius, {0, 1}} : widest;
}

// It can always go on until the present gap has closed, so a few such moves end at the surface.
std::optional<Impact> ShapeGeometry::impactOn(const ShapeGeometry& other, Vec2 travel) const {
    constexpr float touching = 0.001F; // m
    constexpr float grazing = 0.001F;  // the sine of an angle of approach that is only rounding
    constexpr int mostMoves = 16;
    float fraction = 0;
    for (int move = 1; fraction <= 1; ++move) {
        const Gap gap = shifted(travel * fraction).gapTo(other);
        const float closing = -dot(travel, gap.normal);
        if (closing <= grazing * length(travel)) {
            break;
        }
        if (gap.distance <= touching || move == mostMoves) {
            return Impact{fraction, gap.normal};
        }
        fraction += gap.distance / closing;
    }
    return std::nullopt;
}

} // namespace cogwick

#include "Records.h"

#include <algorithm>

namespace b2compat {
namespace {

/// In metres, as in 3.1. Closer points are one, and a flatter corner is none.
constexpr float sameCornerGap = 0.02F;
constexpr float leastCornerHeight = 0.01F;

/// Whether the way from `from` to `to` turns left at `corner` by more than `height`.
bool standsOut(b2Vec2 from, b2Vec2 corner, b2Vec2 to, float height) {
    return b2Cross(corner - from, to - from) > height * b2Distance(from, to);
}

std::vector<b2Vec2> distinctPoints(std::span<const b2Vec2> points) {
    std::vector<b2Vec2> distinct;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (std::ranges::none_of(points.first(i), [&](b2Vec2 earlier) {
                return b2Distance(earlier, points[i]) < sameCornerGap;
            })) {
            distinct.push_back(points[i]);
        }
    }
    return distinct;
}

/// The lower side from left to right, then the upper side back.
std::vector<b2Vec2> outlineOf(std::vector<b2Vec2> points) {
    std::ranges::sort(points, {}, [](b2Vec2 point) { return std::pair(point.x, point.y); });
    std::vector<b2Vec2> outline;
    for (int side = 0; side < 2; ++side) {
        const std::size_t start = outline.size();
        for (const b2Vec2 point : points) {
            while (outline.size() >= start + 2 &&
                   !standsOut(outline[outline.size() - 2], outline.back(), point, 0)) {
                outline.pop_back();
            }
            outline.push_back(point);
        }
        outline.pop_back(); // It starts the other side.
        std::ranges::reverse(points);
    }
    return outline;
}

bool dropAFlatCorner(std::vector<b2Vec2>& outline) {
    const std::size_t count = outline.size();
    for (std::size_t i = 0; i < count; ++i) {
        const b2Vec2 from = outline[(i + count - 1) % count];
        const b2Vec2 to = outline[(i + 1) % count];
        // A sliver kilometres long could have its area rounded away, and 2.4 aborts on that.
        const float rounding = 8 * FLT_EPSILON * b2Distance(from, to);
        if (!standsOut(from, outline[i], to, std::max(leastCornerHeight, rounding))) {
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(i));
            return true;
        }
    }
    return false;
}

} // namespace

b2Hull b2ComputeHull(const b2Vec2* points, int count) {
    if (count < 3 || count > B2_MAX_POLYGON_VERTICES ||
        !std::all_of(points, points + count, b2IsValidVec2)) {
        return {};
    }
    std::vector<b2Vec2> outline = outlineOf(distinctPoints({points, points + count}));
    while (dropAFlatCorner(outline)) { // Of fewer than three corners, all are flat.
    }
    b2Hull hull{.count = static_cast<int>(outline.size())};
    std::ranges::copy(outline, hull.points);
    return hull;
}

b2Polygon b2MakePolygon(const b2Hull* hull, float radius) {
    require(hull->count >= 3, "a polygon needs a hull");
    b2Polygon polygon{.radius = radius, .count = hull->count};
    for (int i = 0; i < hull->count; ++i) {
        polygon.vertices[i] = hull->points[i];
        polygon.normals[i] =
            b2Normalize(b2RightPerp(hull->points[(i + 1) % hull->count] - hull->points[i]));
    }
    ::b2MassData mass{};
    oldPolygon(polygon).ComputeMass(&mass, 1);
    polygon.centroid = toNew(mass.center);
    return polygon;
}

b2Polygon b2MakeOffsetPolygon(const b2Hull* hull, b2Vec2 position, b2Rot rotation) {
    return b2MakeOffsetRoundedPolygon(hull, position, rotation, 0);
}

b2Polygon b2MakeOffsetRoundedPolygon(const b2Hull* hull, b2Vec2 position, b2Rot rotation,
                                     float radius) {
    const b2Polygon polygon = b2MakePolygon(hull, radius);
    return b2TransformPolygon({position, rotation}, &polygon);
}

b2Polygon b2MakeSquare(float halfWidth) {
    return b2MakeBox(halfWidth, halfWidth);
}

b2Polygon b2MakeBox(float halfWidth, float halfHeight) {
    return b2MakeOffsetBox(halfWidth, halfHeight, b2Vec2_zero, b2Rot_identity);
}

b2Polygon b2MakeRoundedBox(float halfWidth, float halfHeight, float radius) {
    return b2MakeOffsetRoundedBox(halfWidth, halfHeight, b2Vec2_zero, b2Rot_identity, radius);
}

b2Polygon b2MakeOffsetBox(float halfWidth, float halfHeight, b2Vec2 center, b2Rot rotation) {
    ::b2PolygonShape box;
    box.SetAsBox(halfWidth, halfHeight, toOld(center), b2Rot_GetAngle(rotation));
    b2Polygon polygon{.centroid = center, .count = box.m_count};
    for (int i = 0; i < box.m_count; ++i) {
        polygon.vertices[i] = toNew(box.m_vertices[i]);
        polygon.normals[i] = toNew(box.m_normals[i]);
    }
    return polygon;
}

b2Polygon b2MakeOffsetRoundedBox(float halfWidth, float halfHeight, b2Vec2 center, b2Rot rotation,
                                 float radius) {
    b2Polygon box = b2MakeOffsetBox(halfWidth, halfHeight, center, rotation);
    box.radius = radius;
    return box;
}

b2Polygon b2TransformPolygon(b2Transform transform, const b2Polygon* polygon) {
    b2Polygon moved = *polygon;
    for (int i = 0; i < moved.count; ++i) {
        moved.vertices[i] = b2TransformPoint(transform, moved.vertices[i]);
        moved.normals[i] = b2RotateVector(transform.q, moved.normals[i]);
    }
    moved.centroid = b2TransformPoint(transform, moved.centroid);
    return moved;
}

// Copied field by field: Set() would compute the hull again, and aborts on a thin one.
::b2PolygonShape oldPolygon(const b2Polygon& polygon) {
    ::b2PolygonShape old;
    old.m_count = polygon.count;
    old.m_centroid = toOld(polygon.centroid);
    old.m_radius = std::max(polygon.radius, b2_polygonRadius);
    for (int i = 0; i < polygon.count; ++i) {
        old.m_vertices[i] = toOld(polygon.vertices[i]);
        old.m_normals[i] = toOld(polygon.normals[i]);
    }
    return old;
}

} // namespace b2compat

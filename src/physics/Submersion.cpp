#include "physics/Submersion.h"

namespace cogwick {
namespace {

/// A convex outline, counter-clockwise. It is on the stack, since water asks on every step.
struct ConvexRing {
    std::array<Vec2, 48> points{};
    std::size_t count = 0;

    void add(Vec2 point) { points.at(count++) = point; }
    Vec2 after(std::size_t index) const { return points.at((index + 1) % count); }
};

/// From `origin`, so that a shape far out in a level loses no precision.
ConvexRing ringOf(const ShapeGeometry& shape, Vec2 origin) {
    constexpr int sidesPerHalfTurn = 16;
    constexpr float sameArea = 1.00322F; // Such a polygon is a little smaller than its circle.
    ConvexRing ring;
    const std::span<const Vec2> core = shape.core();
    if (shape.radius() == 0) {
        for (const Vec2 corner : core) {
            ring.add(corner - origin);
        }
        return ring;
    }
    const Vec2 axis = core.size() > 1 ? normalized(core.back() - core.front()) : Vec2{1, 0};
    Vec2 spoke = turnedRight(axis) * (shape.radius() * sameArea);
    for (const Vec2 center : {core.back(), core.front()}) {
        for (int side = 0; side <= sidesPerHalfTurn; ++side) {
            ring.add(center - origin +
                     rotated(spoke, pi * static_cast<float>(side) / sidesPerHalfTurn));
        }
        spoke = -spoke;
    }
    return ring;
}

/// Keeps what has dot(point, normal) of at most `limit`.
ConvexRing cutOff(const ConvexRing& ring, Vec2 normal, float limit) {
    ConvexRing kept;
    for (std::size_t i = 0; i < ring.count; ++i) {
        const float from = dot(ring.points.at(i), normal) - limit;
        const float to = dot(ring.after(i), normal) - limit;
        if (from <= 0) {
            kept.add(ring.points.at(i));
        }
        if ((from <= 0) != (to <= 0)) {
            kept.add(lerp(ring.points.at(i), ring.after(i), from / (from - to)));
        }
    }
    return kept;
}

} // namespace

AreaPart partWithin(const ShapeGeometry& shape, const RectF& area) {
    const Vec2 origin = shape.core().front();
    ConvexRing ring = ringOf(shape, origin);
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        ring = cutOff(cutOff(ring, axis, dot(area.max - origin, axis)), -axis,
                      dot(origin - area.min, axis));
    }
    float twiceArea = 0;
    Vec2 moment;
    for (std::size_t i = 0; i < ring.count; ++i) {
        const float triangle = cross(ring.points.at(i), ring.after(i));
        twiceArea += triangle;
        moment += (ring.points.at(i) + ring.after(i)) * triangle;
    }
    constexpr float least = 1e-7F; // m²
    return twiceArea > least ? AreaPart{twiceArea / 2, origin + moment / (3 * twiceArea)}
                             : AreaPart{};
}

} // namespace cogwick

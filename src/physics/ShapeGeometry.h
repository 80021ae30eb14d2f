#pragma once

#include "cogwick/physics/Box2d.h"

#include <optional>

namespace cogwick {

/// Where a shape's surface is, as seen from some point.
struct SurfacePoint {
    Vec2 point;
    Vec2 normal;        ///< Out of the shape.
    float distance = 0; ///< Negative from inside.
    bool isCorner = false;
};

/// How far apart two shapes are.
struct Gap {
    float distance = 0; ///< Negative if they overlap, by as much as would part them.
    Vec2 normal;        ///< From the other shape toward this one.
};

/// Where a moving shape first touches another.
struct Impact {
    float fraction = 0; ///< Of its travel.
    Vec2 normal;        ///< From the other shape toward this one.
};

/// A shape read back from Box2D, in world coordinates. Every shape is a convex core and a radius:
/// a circle has one point, a capsule or a chain's segment two.
class ShapeGeometry {
public:
    /// Where its body is now.
    explicit ShapeGeometry(b2ShapeId shape);
    /// Where it would be if its body had that pose.
    ShapeGeometry(b2ShapeId shape, const b2Transform& pose);
    /// A circle that is in no world.
    ShapeGeometry(Vec2 center, float radius) : _core{center}, _count(1), _radius(radius) {}

    /// A line that is in no world.
    ShapeGeometry(Vec2 from, Vec2 to) : _core{from, to}, _count(from == to ? 1 : 2) {}

    ShapeGeometry shifted(Vec2 offset) const;

    std::span<const Vec2> core() const { return {_core.data(), _count}; }
    float radius() const { return _radius; }

    /// The largest dot(p, direction) over the shape, for a unit direction.
    float reach(Vec2 direction) const;
    RectF bounds() const;
    SurfacePoint nearestTo(Vec2 point) const;
    bool overlaps(const RectF& area) const;
    Gap gapTo(const ShapeGeometry& other) const;
    /// Moving by `travel` without turning. What it starts in counts only if it goes in deeper.
    std::optional<Impact> impactOn(const ShapeGeometry& other, Vec2 travel) const;
    /// Whether it is a chain's segment, which is solid from one side only.
    bool isSegment() const { return _count == 2 && _radius == 0; }
    /// False for a point behind a chain's segment, from where it isn't solid.
    bool faces(Vec2 point) const;

private:
    std::array<Vec2, 8> _core{};
    std::size_t _count = 0;
    float _radius = 0;
};

} // namespace cogwick

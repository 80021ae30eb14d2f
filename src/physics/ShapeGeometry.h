#pragma once

#include "cogwick/physics/Box2d.h"

namespace cogwick {

/// Where a shape's surface is, as seen from some point.
struct SurfacePoint {
    Vec2 point;
    Vec2 normal;        ///< Out of the shape.
    float distance = 0; ///< Negative from inside.
    bool isCorner = false;
};

/// A shape read back from Box2D, in world coordinates. Every shape is a convex core and a radius:
/// a circle has one point, a capsule or a chain's segment two.
class ShapeGeometry {
public:
    /// Where its body is now.
    explicit ShapeGeometry(b2ShapeId shape);
    /// Where it would be if its body had that pose.
    ShapeGeometry(b2ShapeId shape, const b2Transform& pose);

    std::span<const Vec2> core() const { return {_core.data(), _count}; }
    float radius() const { return _radius; }

    /// The largest dot(p, direction) over the shape, for a unit direction.
    float reach(Vec2 direction) const;
    SurfacePoint nearestTo(Vec2 point) const;
    bool overlaps(const RectF& area) const;
    /// False for a point behind a chain's segment, from where it isn't solid.
    bool faces(Vec2 point) const;

private:
    std::array<Vec2, 8> _core{};
    std::size_t _count = 0;
    float _radius = 0;
};

} // namespace cogwick

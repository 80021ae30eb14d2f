#pragma once

#include <box2d/b2_polygon_shape.h>

namespace b2compat {

/// 2.4 gives a polygon its radius in contacts. This gives it to rays and points too.
class RoundedPolygon : public ::b2PolygonShape {
public:
    explicit RoundedPolygon(const ::b2PolygonShape& core) : ::b2PolygonShape(core) {}

    ::b2Shape* Clone(::b2BlockAllocator* allocator) const override;
    bool TestPoint(const ::b2Transform& pose, const ::b2Vec2& point) const override;
    bool RayCast(::b2RayCastOutput* output, const ::b2RayCastInput& input,
                 const ::b2Transform& pose, int32 child) const override;
};

} // namespace b2compat

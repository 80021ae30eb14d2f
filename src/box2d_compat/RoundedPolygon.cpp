#include "RoundedPolygon.h"

#include "Records.h"

#include <box2d/b2_block_allocator.h>
#include <box2d/b2_edge_shape.h>

#include <new>

namespace b2compat {

::b2Shape* RoundedPolygon::Clone(::b2BlockAllocator* allocator) const {
    static_assert(sizeof(RoundedPolygon) == sizeof(::b2PolygonShape), "2.4 frees it as one.");
    return new (allocator->Allocate(sizeof(RoundedPolygon))) RoundedPolygon(*this);
}

bool RoundedPolygon::TestPoint(const ::b2Transform& pose, const ::b2Vec2& point) const {
    const ::b2Vec2 local = ::b2MulT(pose, point);
    for (int i = 0; i < m_count; ++i) {
        const ::b2Vec2 side = m_vertices[(i + 1) % m_count] - m_vertices[i];
        const ::b2Vec2 offset = local - m_vertices[i];
        const float along = b2ClampFloat(::b2Dot(offset, side) / side.LengthSquared(), 0, 1);
        if ((offset - along * side).Length() <= m_radius) {
            return true;
        }
    }
    return ::b2PolygonShape::TestPoint(pose, point);
}

// The outline is a circle at each corner, and each side moved out by the radius.
bool RoundedPolygon::RayCast(::b2RayCastOutput* output, const ::b2RayCastInput& input,
                             const ::b2Transform& pose, int32 child) const {
    ::b2RayCastInput shortened = input;
    bool isHit = false;
    const auto castAt = [&](const ::b2Shape& part) {
        if (part.RayCast(output, shortened, pose, child)) {
            shortened.maxFraction = output->fraction;
            isHit = true;
        }
    };
    for (int i = 0; i < m_count; ++i) {
        const ::b2Vec2 outwards = m_radius * m_normals[i];
        ::b2EdgeShape side;
        side.SetTwoSided(m_vertices[i] + outwards, m_vertices[(i + 1) % m_count] + outwards);
        castAt(side);
        castAt(oldCircle(toNew(m_vertices[i]), m_radius));
    }
    return isHit;
}

} // namespace b2compat

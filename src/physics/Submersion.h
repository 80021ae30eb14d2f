#pragma once

#include "physics/ShapeGeometry.h"

namespace cogwick {

/// An area, and the place of its centre.
struct AreaPart {
    float area = 0;
    Vec2 centroid;

    void add(const AreaPart& other) {
        area += other.area;
        centroid = area > 0 ? lerp(centroid, other.centroid, other.area / area) : centroid;
    }
};

/// The part of a shape that is within a rectangle.
AreaPart partWithin(const ShapeGeometry& shape, const RectF& area);

} // namespace cogwick

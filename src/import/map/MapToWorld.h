#pragma once

#include "import/map/Map.h"

#include <cmath>

namespace cogwick::maps {

/// To a tenth of a millimetre, so that a converted level has tidy numbers. Adding 0 turns -0 into
/// 0.
inline float tidy(float value) {
    return static_cast<float>(std::round(double{value} * 1e4) / 1e4) + 0.0F;
}
inline Vec2 tidy(Vec2 pair) {
    return {tidy(pair.x), tidy(pair.y)};
}

/// Turns a map's pixels (y down) into the world's metres (y up).
struct MapToWorld {
    float pixelsPerMetre = 1;
    Vec2 origin{};              ///< The pixel that becomes (0, 0).
    bool pointsAreFeet = false; ///< Otherwise a point is the centre of all but the player.

    Vec2 size(Vec2 pixels) const { return tidy(pixels / pixelsPerMetre); }
    Vec2 point(Vec2 pixel) const { return size({pixel.x - origin.x, origin.y - pixel.y}); }
    Vec2 pixel(Vec2 point) const { return origin + Vec2{point.x, -point.y} * pixelsPerMetre; }

    Polygon outline(const Object& object, const Layer& layer) const {
        Polygon points = object.outline();
        for (Vec2& each : points) {
            each = point(each + layer.offset);
        }
        return points;
    }

    /// Of one in that layer, whose angle is clockwise.
    RotatedRectF rect(const RotatedRectF& pixels, const Layer& layer) const {
        return {point(pixels.center + layer.offset), size(pixels.size), -pixels.angle};
    }
    /// The rectangle that an object fills. A polygon's is upright, and a point's has no size.
    RotatedRectF rect(const Object& object, const Layer& layer, const Map& map) const {
        return rect(map.rectOf(object), layer);
    }
    RectF area(const RectF& pixels) const {
        return RectF::covering(std::array{point(pixels.min), point(pixels.max)});
    }
};

} // namespace cogwick::maps

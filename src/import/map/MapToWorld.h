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

    Polygon outline(const Object& object, const Layer& layer) const {
        Polygon points = object.outline();
        for (Vec2& each : points) {
            each = point(each + layer.offset);
        }
        return points;
    }

    /// The rectangle that an object fills. A polygon's is upright, and a point's has no size.
    RotatedRectF rect(const Object& object, const Layer& layer, const Map& map) const {
        if (!object.points.empty()) {
            const RectF bounds = RectF::covering(outline(object, layer));
            return {tidy(bounds.center()), tidy(bounds.size())};
        }
        Vec2 center = object.size / 2;
        if (const Tileset* tileset = map.tilesetOf(object.tile.id)) {
            const Vec2 own = map.sizeOfTile(object.tile.id);
            center +=
                scaled(Vec2{tileset->offset.x / own.x, tileset->offset.y / own.y} - tileset->anchor,
                       object.size);
        }
        return {point(object.placed(center) + layer.offset), size(object.size),
                toRadians(-object.rotation)};
    }
};

} // namespace cogwick::maps

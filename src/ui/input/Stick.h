#pragma once

#include "cogwick/core/Geometry.h"
#include "ui/input/Bindings.h"

namespace cogwick {

/// For Left, Right, Up or Down.
inline Vec2 directionOf(Control way) {
    constexpr std::array<Vec2, 4> directions{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
    return directions.at(static_cast<std::size_t>(way));
}

/// Up and down get narrower sectors, so that a sloppy run doesn't drop through a platform.
inline bool pointsToward(Vec2 stick, Control way, float deadZone) {
    const float leastCosine = directionOf(way).y == 0 ? 0.4F : 0.7F;
    return length(stick) > deadZone && dot(normalized(stick), directionOf(way)) > leastCosine;
}

} // namespace cogwick

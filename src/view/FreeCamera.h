#pragma once

#include "cogwick/core/Geometry.h"

#include <algorithm>

namespace cogwick {

/// A camera that stays where it is put.
struct FreeCamera {
    Vec2 center;
    float zoom = 1;

    /// Keeps the point `fixed` where it is on the screen.
    void zoomBy(float factor, Vec2 fixed) {
        const float before = zoom;
        zoom = std::clamp(zoom * factor, 0.1F, 10.0F);
        center = lerp(fixed, center, before / zoom);
    }
};

} // namespace cogwick

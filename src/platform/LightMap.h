#pragma once

#include "cogwick/core/DrawList.h"
#include "platform/Sdl.h"

namespace cogwick {

/// The light on a picture, known at the corners of square cells and blended in between. A pixel
/// becomes `pixel × filter + haze`, which must not pass white.
struct LightMap {
    static constexpr int cellPixels = 16;

    /// How many points it takes to cover a picture. The first is on its top left pixel.
    static PixelSize pointsFor(Vec2 pixels) {
        return {static_cast<int>(pixels.x) / cellPixels + 2,
                static_cast<int>(pixels.y) / cellPixels + 2};
    }

    PixelSize points;
    // Each has the points row by row, from the top.
    std::vector<Color> filter;
    std::vector<Color> haze;
};

} // namespace cogwick

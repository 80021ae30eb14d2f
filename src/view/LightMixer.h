#pragma once

#include "platform/LightMap.h"
#include "view/Lights.h"

namespace cogwick {

/// Adds up lights into a LightMap. It keeps its memory from frame to frame.
class LightMixer {
public:
    /// Starts with no light, for a picture of `view` that has that many pixels.
    void begin(const RectF& view, Vec2 pixels);
    void add(const Light& light);
    /// With `darkness` 0 the map changes nothing, and with 1 the unlit parts are at their darkest.
    const LightMap& finish(float darkness);

private:
    /// Each channel from 0 to 1.
    struct Rgb {
        float r = 0;
        float g = 0;
        float b = 0;
    };
    /// What has fallen on one point of the map.
    struct Sum {
        float shade = 1; ///< Each light takes away a share of it, so that none is ever too bright.
        Rgb hues{};      ///< The lights' colours, each times its weight.
        float weight = 0;
        float glare = 0; ///< How much flame is in the air.
    };

    Vec2 _topLeft;
    float _spacing = 1; ///< m between two points
    std::vector<Sum> _sums;
    LightMap _map;
};

} // namespace cogwick

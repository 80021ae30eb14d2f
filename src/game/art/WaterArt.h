#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

/// A pool's picture. Its waves are only drawn: the water that lifts things is flat.
class WaterArt {
public:
    /// `x` is from the pool's centre, and `height` in m.
    void splash(float x, float height, float time);
    void draw(DrawList& list, const RectF& pool, Vec2 current, float time) const;
    /// The tint that goes over whatever is in a pool, and the part of one in view that has it.
    static const Color veil;
    static RectF veiledPart(const DrawList& list, const RectF& pool);

private:
    struct Ripple {
        float x = 0;
        float height = 0;
        float start = 0;
    };

    float waveAt(float x, float drift, float time) const;

    std::array<Ripple, 6> _ripples{};
    std::size_t _next = 0;
};

} // namespace cogwick

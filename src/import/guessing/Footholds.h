#pragma once

#include "import/guessing/Sketch.h"

namespace cogwick::maps {

/// Finds somewhere for the player to stand, among the ground of a level that isn't built yet.
class Footholds {
public:
    explicit Footholds(const Sketch& sketch) : _sketch(sketch) {}

    /// The safe place for the feet that is nearest to `feet`, by preference straight below.
    std::optional<Vec2> near(Vec2 feet, const RectF& bounds) const;
    /// A safe place with room on both sides, as far left and then as low as there is one.
    std::optional<Vec2> anywhere(const RectF& bounds) const;

private:
    /// The tops of the ground at `x` that are safe and have headroom.
    std::vector<float> surfacesAt(float x) const;
    /// The heights there at which the player fits, with ground under both its sides.
    std::vector<float> floorsAt(float x, const RectF& bounds) const;

    const Sketch& _sketch;
};

} // namespace cogwick::maps

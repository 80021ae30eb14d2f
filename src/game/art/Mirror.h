#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

/// Cutout's flips as a map of the world, in a frame that may be moved and turned.
struct Mirror {
    std::uint8_t flips = 0;
    Vec2 center{};
    float angle = 0;

    Vec2 operator()(Vec2 point) const;
    /// Covers the image of the rectangle.
    RectF operator()(const RectF& area) const;
    /// Keeps its winding.
    Polygon operator()(Polygon outline) const;
    Sprite operator()(Sprite sprite) const;
    Painting operator()(Painting painting) const;

    Mirror inverse() const;
};

/// A diagonal flip swaps width and height.
Vec2 flippedSize(Vec2 size, unsigned flips);

/// A mural is added as it is, since mirroring one is too slow to do for every frame.
DrawList::Command mirrored(DrawList::Command command, const Mirror& mirror);

/// Flips a sprite within its own rectangle, and leaves any other command as it is.
DrawList::Command flippedInPlace(DrawList::Command command, std::uint8_t flips);

} // namespace cogwick

#pragma once

#include "image/svg/Drawing.h"

#include <chrono>

namespace cogwick::svg {

// SDL_image's rasteriser can't be stopped, and a hundred bytes can keep it busy for ever. So it is
// never given a level's SVG. It gets straight lines made from it, whose cost can be counted.

/// Time on an ordinary computer. It is counted and never measured, so all computers agree.
using Cost = std::chrono::duration<double, std::nano>;

/// The most that drawing one image once may cost.
inline constexpr Cost drawingBudget = std::chrono::milliseconds(500);
/// A drawing that is over the budget even at this many pixels is refused.
inline constexpr float leastSide = 128;

struct Polyline {
    std::vector<Vec2> points;
    bool closed = false;
};

/// A shape's fill or its stroke, in pixels, with no curves or dashes left.
struct Coat {
    const Shape* shape = nullptr;
    bool isStroke = false;
    Transform toPixels; ///< From the shape's own plane.
    std::vector<Polyline> lines;

    const Paint& paint() const { return isStroke ? shape->stroke->paint : *shape->fill; }
};

/// A drawing at one size. It refers to the Drawing.
struct SimpleDrawing {
    Vec2 size;
    std::vector<Coat> coats;
    Cost cost{};
};

/// Stretches it to `size` pixels. Gives nothing, and soon, if that would cost more than `budget`.
std::optional<SimpleDrawing> simplify(const Drawing& drawing, Vec2 size, Cost budget);

} // namespace cogwick::svg

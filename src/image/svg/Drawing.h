#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/core/Geometry.h"

#include <memory>
#include <optional>
#include <string>

namespace cogwick::svg {

/// An affine map, as the images of the two axes and of the origin.
struct Transform {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 origin;

    /// Takes the unit square to `area`.
    static Transform onto(const RectF& area) {
        return {{area.size().x, 0}, {0, area.size().y}, area.min};
    }

    Vec2 operator()(Vec2 point) const { return x * point.x + y * point.y + origin; }
    /// `first`, and then this.
    Transform after(const Transform& first) const {
        const Transform linear{x, y};
        return {linear(first.x), linear(first.y), (*this)(first.origin)};
    }
    float meanScale() const { return (length(x) + length(y)) / 2; }
};

/// Cubic Bézier curves end to end: a start, then two control points and an end for each.
struct Contour {
    std::vector<Vec2> points;
    bool closed = false;
};

struct Stop {
    float offset = 0;
    Color color;
    float opacity = 1;
};

/// Runs from x = 0 to 1, or if it is radial from the origin to the unit circle.
struct Gradient {
    bool radial = false;
    Transform toShape;
    std::shared_ptr<const std::vector<Stop>> stops; ///< At least one.
};

struct Paint {
    Color color; ///< Unused with a gradient.
    std::optional<Gradient> gradient;
    float opacity = 1;
};

/// The words are literals, as SVG writes them.
struct Stroke {
    Paint paint;
    float width = 1;
    std::string_view cap;
    std::string_view join;
    float miterLimit = 4;
    std::vector<float> dashes; ///< Pairs of a dash and a gap. Empty for a solid line.
    float dashOffset = 0;
};

struct Shape {
    std::vector<Contour> contours;
    Transform toPicture; ///< The picture is the unit square, with y down.
    std::optional<Paint> fill;
    bool evenOdd = false;
    std::optional<Stroke> stroke;
};

/// What an SVG file shows, with its styles, units and references resolved.
struct Drawing {
    Vec2 proportions{1, 1};    ///< The greater is 1.
    std::vector<Shape> shapes; ///< From back to front.
    std::string unknownColor;  ///< The first that was not understood, if any. They are all grey.

    /// In whole pixels.
    Vec2 sizeAt(float longerSide) const {
        return {std::max(std::round(proportions.x * longerSide), 1.0F),
                std::max(std::round(proportions.y * longerSide), 1.0F)};
    }
};

} // namespace cogwick::svg

#pragma once

#include "tools/editor/Shapes.h"

namespace cogwick {

namespace canvasColors {
inline constexpr Color fault = Color::rgb(0xFF4F6D);
inline constexpr Color link = Color::rgb(0x7DE8FF);
inline constexpr Color route = Color::rgb(0x7DFFD8);
inline constexpr Color limit = Color::rgb(0xFF9AE0);
inline constexpr Color motor = Color::rgb(0xFF9A3C);
} // namespace canvasColors

/// Marks over the level. Places are in metres, and widths and sizes in pixels.
struct CanvasPen {
    DrawList& list;
    float pixel;

    void line(const Polygon& points, Color color, float width) const;
    void frame(const RotatedRectF& rect, Color color, float width) const;
    void dot(Vec2 place, float size, Color color, bool round) const;
    void label(Vec2 place, std::string text, Color color) const;
    void outline(const Shapes& shapes, const LevelObject& object, Color color, float width) const;
};

} // namespace cogwick

#include "tools/editor/CanvasPen.h"

#include "core/PlainText.h"
#include "physics/Outlines.h"
#include "view/Style.h"

namespace cogwick {

void CanvasPen::line(const Polygon& points, Color color, float width) const {
    for (std::size_t i = 1; i < points.size(); ++i) {
        list.add(Line{points[i - 1], points[i], width * pixel, color});
    }
}

void CanvasPen::frame(const RotatedRectF& rect, Color color, float width) const {
    Polygon corners = outlineOf(rect);
    corners.push_back(corners.front());
    line(corners, color, width);
}

void CanvasPen::dot(Vec2 place, float size, Color color, bool round) const {
    for (const auto& [side, fill] :
         {std::pair(size + 3, style::solidPanel), std::pair(size, color)}) {
        if (list.view().contains(place)) {
            list.add(Panel{RectF::around(place, Vec2{side, side} * pixel), fill,
                           round ? side * pixel / 2 : 0});
        }
    }
}

void CanvasPen::label(Vec2 place, std::string text, Color color) const {
    const Vec2 size{8 + 7.5F * static_cast<float>(characterCount(text)), 17};
    list.add(Panel{RectF::around(place, size * pixel), style::solidPanel.faded(0.8F), 4 * pixel});
    list.add(Text{std::move(text), place, 13 * pixel, color, Text::Align::Center});
}

void CanvasPen::outline(const Shapes& shapes, const LevelObject& object, Color color,
                        float width) const {
    if (const std::optional<RotatedRectF> rect = shapes.rectOf(object)) {
        frame(*rect, color, width);
    }
    line(Shapes::lineOf(object), color, width);
}

} // namespace cogwick

#include "image/svg/Writer.h"

#include <fmt/format.h>

namespace cogwick::svg {
namespace {

/// The rasteriser inverts a gradient's transform unchecked, and indexes a table by the result.
bool isInvertible(const Transform& transform) {
    constexpr float farthest = 1e8F;   // pixels
    constexpr float leastArea = 1e-3F; // square pixels
    return length(transform.x) + length(transform.y) + length(transform.origin) < farthest &&
           std::abs(cross(transform.x, transform.y)) > leastArea;
}

/// The rasteriser takes opacity only as an attribute of its own.
std::string withoutAlpha(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

float alphaOf(Color color) {
    return static_cast<float>(color.a) / 255;
}

/// All have the id "g". The rasteriser finds the latest one first, so it never has to search.
std::string gradientElement(const Gradient& gradient, const Transform& toPixels) {
    std::string stops;
    for (const Stop& stop : *gradient.stops) {
        stops +=
            fmt::format(R"(<stop offset="{}" stop-color="{}" stop-opacity="{}"/>)", stop.offset,
                        withoutAlpha(stop.color), stop.opacity * alphaOf(stop.color));
    }
    return fmt::format(
        R"svg(<{0} id="g" gradientUnits="userSpaceOnUse" {1} gradientTransform="matrix({2} {3} {4} {5} {6} {7})">{8}</{0}>)svg",
        gradient.radial ? "radialGradient" : "linearGradient",
        gradient.radial ? R"(cx="0" cy="0" r="1")" : R"(x1="0" y1="0" x2="1" y2="0")", toPixels.x.x,
        toPixels.x.y, toPixels.y.x, toPixels.y.y, toPixels.origin.x, toPixels.origin.y, stops);
}

std::string attributesOf(const Coat& coat, std::string_view color) {
    if (!coat.isStroke) {
        return fmt::format(R"(fill="{}" fill-rule="{}")", color,
                           coat.shape->evenOdd ? "evenodd" : "nonzero");
    }
    const Stroke& stroke = *coat.shape->stroke;
    return fmt::format(R"(fill="none" stroke="{}" stroke-width="{}" stroke-linecap="{}" )"
                       R"(stroke-linejoin="{}" stroke-miterlimit="{}")",
                       color, stroke.width * coat.toPixels.meanScale(), stroke.cap, stroke.join,
                       stroke.miterLimit);
}

void append(const Coat& coat, std::string& text) {
    Paint paint = coat.paint();
    bool isGradient = false;
    if (paint.gradient) {
        const Transform toPixels = coat.toPixels.after(paint.gradient->toShape);
        const std::vector<Stop>& stops = *paint.gradient->stops;
        isGradient = stops.size() > 1 && isInvertible(toPixels);
        if (isGradient) {
            text += gradientElement(*paint.gradient, toPixels);
        } else {
            paint.color = stops.back().color;
            paint.opacity *= stops.back().opacity;
        }
    }
    text += fmt::format(R"(<path {} opacity="{}" d=")",
                        attributesOf(coat, isGradient ? "url(#g)" : withoutAlpha(paint.color)),
                        paint.opacity * alphaOf(paint.color));
    for (const Polyline& line : coat.lines) {
        char command = 'M';
        for (const Vec2 point : line.points) {
            fmt::format_to(std::back_inserter(text), "{}{} {}", command, point.x, point.y);
            command = 'L';
        }
        text += line.closed ? "Z" : "";
    }
    text += R"("/>)";
}

} // namespace

std::string toText(const SimpleDrawing& drawing) {
    std::string text =
        fmt::format(R"(<svg width="{}" height="{}">)", drawing.size.x, drawing.size.y);
    for (const Coat& coat : drawing.coats) {
        append(coat, text);
    }
    return text + "</svg>";
}

} // namespace cogwick::svg

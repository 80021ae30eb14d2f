#include "image/svg/Simplify.h"

#include "image/svg/RasterCost.h"

#include <numeric>

namespace cogwick::svg {
namespace {

/// Points that are closer are merged: the rasteriser stumbles over a line of no length.
constexpr float shortestLine = 0.02F; // pixels

void extend(Polyline& line, Vec2 point) {
    if (line.points.empty() || length(point - line.points.back()) >= shortestLine) {
        line.points.push_back(point);
    }
}

void keepIfVisible(Polyline line, std::vector<Polyline>& lines) {
    while (line.closed && line.points.size() > 1 &&
           length(line.points.back() - line.points.front()) < shortestLine) {
        line.points.pop_back();
    }
    if (line.points.size() > 1) {
        lines.push_back(std::move(line));
    }
}

/// Does the work while it counts the cost, and every loop here ends once that is over the budget.
class Simplifier {
public:
    Simplifier(Vec2 size, Cost budget) : _result{size}, _budget(budget) {}

    void add(const Shape& shape) {
        const Transform toPixels = Transform::onto({{}, _result.size}).after(shape.toPicture);
        Coat fill{&shape, false, toPixels};
        Coat stroke{&shape, true, toPixels};
        for (const Contour& contour : shape.contours) {
            const Polyline line = flattened(contour, toPixels);
            if (shape.fill) {
                keepIfVisible(insidePicture(line), fill.lines);
            }
            if (shape.stroke && shape.stroke->dashes.empty()) {
                keepIfVisible(line, stroke.lines);
            } else if (shape.stroke) {
                cutIntoDashes(line, *shape.stroke, toPixels.meanScale(), stroke.lines);
            }
        }
        add(std::move(fill));
        add(std::move(stroke));
    }

    bool isWithinBudget() const { return _result.cost <= _budget; }
    SimpleDrawing takeResult() { return std::move(_result); }

private:
    bool afford(Cost cost) {
        _result.cost += cost;
        return isWithinBudget();
    }

    void add(Coat coat) {
        if (!coat.lines.empty() && isWithinBudget() && afford(rasterCostOf(coat, _result.size))) {
            _result.coats.push_back(std::move(coat));
        }
    }

    Polyline flattened(const Contour& contour, const Transform& toPixels) {
        constexpr float tolerance = 0.1F; // pixels
        constexpr float mostPieces = 256;
        Polyline line{{toPixels(contour.points.front())}, contour.closed};
        for (std::size_t i = 0; i + 3 < contour.points.size(); i += 3) {
            const Vec2 a = toPixels(contour.points[i]);
            const Vec2 b = toPixels(contour.points[i + 1]);
            const Vec2 c = toPixels(contour.points[i + 2]);
            const Vec2 d = toPixels(contour.points[i + 3]);
            // Wang's formula for how many chords stay that near a curve.
            const float bend = std::max(length(a - b * 2 + c), length(b - c * 2 + d));
            const float pieces =
                std::clamp(std::ceil(std::sqrt(0.75F * bend / tolerance)), 1.0F, mostPieces);
            if (!afford(costOfPoint * pieces)) {
                break;
            }
            for (int piece = 1; piece <= static_cast<int>(pieces); ++piece) {
                const float t = static_cast<float>(piece) / pieces;
                const Vec2 middle = lerp(b, c, t);
                extend(line,
                       lerp(lerp(lerp(a, b, t), middle, t), lerp(middle, lerp(c, d, t), t), t));
            }
        }
        return line;
    }

    Polyline insidePicture(const Polyline& outline) const {
        Polyline inside{{}, true};
        for (const Vec2 point : clipPolygon(outline.points, RectF{{}, _result.size}.grown(1))) {
            extend(inside, point);
        }
        return inside;
    }

    void cutIntoDashes(Polyline line, const Stroke& stroke, double scale,
                       std::vector<Polyline>& dashes) {
        if (line.closed) {
            line.points.push_back(line.points.front());
        }
        const double period = std::accumulate(stroke.dashes.begin(), stroke.dashes.end(), 0.0);
        const double skipped = stroke.dashOffset - period * std::floor(stroke.dashOffset / period);
        // The pattern's parts are dashes and gaps by turns. `partEnd` is measured along the line.
        std::size_t part = 0;
        double partEnd = (stroke.dashes.front() - skipped) * scale;
        double travelled = 0;
        Polyline dash;
        for (std::size_t i = 1; i < line.points.size(); ++i) {
            const Vec2 from = line.points[i - 1];
            const Vec2 heading = normalized(line.points[i] - from);
            const double end = travelled + length(line.points[i] - from);
            extend(dash, from);
            while (partEnd < end && afford(costOfPoint)) {
                const auto along = static_cast<float>(std::max(partEnd - travelled, 0.0));
                const Vec2 cut = from + heading * along;
                if (part % 2 == 0 && partEnd >= 0) {
                    extend(dash, cut);
                    if (dash.points.size() == 1) { // A dot, which its caps draw.
                        extend(dash, cut + heading * (3 * shortestLine));
                    }
                    keepIfVisible(std::move(dash), dashes);
                }
                dash = {{cut}};
                part = (part + 1) % stroke.dashes.size();
                partEnd += stroke.dashes[part] * scale;
            }
            travelled = end;
        }
        if (part % 2 == 0) {
            extend(dash, line.points.back());
            keepIfVisible(std::move(dash), dashes);
        }
    }

    SimpleDrawing _result;
    Cost _budget;
};

} // namespace

std::optional<SimpleDrawing> simplify(const Drawing& drawing, Vec2 size, Cost budget) {
    Simplifier simplifier(size, budget);
    for (const Shape& shape : drawing.shapes) {
        simplifier.add(shape);
        if (!simplifier.isWithinBudget()) {
            return std::nullopt;
        }
    }
    return simplifier.takeResult();
}

} // namespace cogwick::svg

// The rasteriser makes a coat into edges, and sweeps a line down the whole picture, five times to a
// row of pixels. At each stop it bubble-sorts the edges that cross the line, and fills between
// them.

#include "image/svg/RasterCost.h"

namespace cogwick::svg {
namespace {

constexpr float sweepsPerRow = 5;

constexpr Cost costOfCoat{5000};
constexpr Cost costOfStop{2000};
constexpr Cost costOfRow{25};
constexpr Cost costOfClearedPixel{0.04};
constexpr Cost costOfPlainPixel{10};
constexpr Cost costOfGradientPixel{20};
constexpr Cost costOfEdge{400};
constexpr Cost costOfCrossing{15};
constexpr Cost costOfComparison{0.5};

/// Counts edges, and how many of them cross each stop of the sweep.
class EdgeCensus {
public:
    explicit EdgeCensus(float height)
        : _changes(static_cast<std::size_t>(height * sweepsPerRow) + 1) {}

    /// For `edges` that lie between two heights, of which a level line meets `abreast`.
    void add(float oneEnd, float otherEnd, float edges = 1, float abreast = 1) {
        _changes[stopAt(std::min(oneEnd, otherEnd))] += abreast;
        _changes[stopAt(std::max(oneEnd, otherEnd))] -= abreast;
        _edges += edges;
    }

    Cost cost() const {
        double crossing = 0;
        double most = 0;
        Cost total{};
        for (const double change : _changes) {
            crossing += change;
            most = std::max(most, crossing);
            total += crossing * (costOfCrossing + crossing * costOfComparison);
        }
        return total + _edges * (costOfEdge + most * costOfComparison);
    }

private:
    std::size_t stopAt(float y) const {
        return static_cast<std::size_t>(
            std::clamp(y * sweepsPerRow + 0.5F, 0.0F, static_cast<float>(_changes.size() - 1)));
    }

    std::vector<double> _changes; ///< By how many more edges cross a stop than the one before.
    double _edges = 0;
};

void countFill(const Polyline& outline, EdgeCensus& census) {
    Vec2 from = outline.points.back();
    for (const Vec2 to : outline.points) {
        census.add(from.y, to.y);
        from = to;
    }
}

/// Returns how far the stroke reaches from the line.
float countStroke(const Polyline& line, const Stroke& stroke, float radius, EdgeCensus& census) {
    const float edgesOfHalfCircle = 2 + 2.5F * std::sqrt(radius);
    const std::vector<Vec2>& points = line.points;
    const auto headingFrom = [&](std::size_t i) {
        return normalized(points[(i + 1) % points.size()] - points[i]);
    };
    float farthest = radius;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float y = points[i].y;
        const bool isLast = i + 1 == points.size();
        if (line.closed || !isLast) {
            const float side = headingFrom(i).x * radius;
            census.add(y + side, points[(i + 1) % points.size()].y + side);
            census.add(y - side, points[(i + 1) % points.size()].y - side);
        }
        if (!line.closed && (i == 0 || isLast)) {
            census.add(y - radius, y + radius, stroke.cap == "round" ? edgesOfHalfCircle : 3,
                       stroke.cap == "butt" ? 1 : 2);
            continue;
        }
        // From 0 for straight on, to 2 for turning back.
        const float turn =
            length(headingFrom(i) - headingFrom((i + points.size() - 1) % points.size()));
        const float reach =
            radius * (stroke.join == "miter" && turn > 1.5F ? stroke.miterLimit : 1);
        census.add(y - reach, y + reach, stroke.join == "round" ? 2 + turn * edgesOfHalfCircle : 1,
                   2 * turn);
        farthest = std::max(farthest, reach);
    }
    return farthest;
}

} // namespace

Cost rasterCostOf(const Coat& coat, Vec2 size) {
    const Shape& shape = *coat.shape;
    EdgeCensus census(size.y);
    RectF covered = RectF::covering(coat.lines.front().points);
    for (const Polyline& line : coat.lines) {
        float reach = 0;
        if (coat.isStroke) {
            const float radius = shape.stroke->width * coat.toPixels.meanScale() / 2;
            reach = countStroke(line, *shape.stroke, radius, census);
        } else {
            countFill(line, census);
        }
        covered = covered.united(RectF::covering(line.points).grown(reach + 1));
    }
    const float pixels = std::min(covered.size().x, size.x) * std::min(covered.size().y, size.y);
    const std::optional<Gradient>& gradient = coat.paint().gradient;
    const Cost painting = gradient ? pixels * costOfGradientPixel +
                                         static_cast<double>(gradient->stops->size()) * costOfStop
                                   : pixels * costOfPlainPixel;
    return costOfCoat + size.y * (costOfRow + size.x * costOfClearedPixel) + census.cost() +
           painting;
}

} // namespace cogwick::svg

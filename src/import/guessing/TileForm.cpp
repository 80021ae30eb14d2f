#include "import/guessing/TileForm.h"

#include <algorithm>
#include <array>
#include <bit>

namespace cogwick::maps {
namespace {

constexpr int side = 16; // Every tile is judged at this many samples each way.

/// Which samples of a tile are drawn. (0, 0) is the lower left.
class Silhouette {
public:
    void set(int x, int y) {
        _rows.at(static_cast<std::size_t>(y)) |= 1U << static_cast<unsigned>(x);
    }
    bool has(int x, int y) const { return (row(y) >> static_cast<unsigned>(x) & 1U) != 0; }

    int countInRow(int y) const { return std::popcount(row(y)); }
    /// Of the stretches in a row that are drawn.
    int runsInRow(int y) const { return std::popcount(row(y) & ~(row(y) << 1U)); }
    int count() const {
        int sum = 0;
        for (int y = 0; y < side; ++y) {
            sum += countInRow(y);
        }
        return sum;
    }
    /// One more than the highest sample in a column. 0 if there is none.
    int heightAt(int x) const {
        int height = side;
        while (height > 0 && !has(x, height - 1)) {
            --height;
        }
        return height;
    }
    /// A quarter turn counter-clockwise.
    Silhouette turned() const {
        Silhouette result;
        for (int i = 0; i < side * side; ++i) {
            if (has(i % side, i / side)) {
                result.set(side - 1 - i / side, i % side);
            }
        }
        return result;
    }

private:
    unsigned row(int y) const { return _rows.at(static_cast<std::size_t>(y)); }

    std::array<unsigned, side> _rows{};
};

float shareOf(int samples) {
    return static_cast<float>(samples) / side;
}

Polygon cornersOf(const RectF& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

/// Andrew's monotone chain, over the corners of the samples.
Polygon hullOf(const Silhouette& shape) {
    Polygon points;
    for (int i = 0; i < side * side; ++i) {
        if (const int x = i % side, y = i / side; shape.has(x, y)) {
            const Polygon corners =
                cornersOf({{shareOf(x), shareOf(y)}, {shareOf(x + 1), shareOf(y + 1)}});
            points.insert(points.end(), corners.begin(), corners.end());
        }
    }
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    Polygon hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

float areaInside(const Polygon& ring) {
    float twice = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        twice += cross(ring[i], ring[(i + 1) % ring.size()]);
    }
    return twice / 2;
}

/// Slopes are drawn to meet their neighbours, at the corners or at simple shares of the way up.
float snappedHeight(float height) {
    for (const float usual : {0.0F, 1.0F, 0.5F}) {
        if (std::abs(height - usual) < 0.13F) {
            return usual;
        }
    }
    return std::clamp(std::round(height * 12) / 12, 0.0F, 1.0F);
}

/// Its outline, if it is filled from the bottom up to a straight line that isn't level.
Polygon slopeOf(const Silhouette& shape) {
    // The least-squares line through the tops of the columns.
    float mean = 0;
    float tilt = 0;
    for (int x = 0; x < side; ++x) {
        mean += shareOf(shape.heightAt(x)) / side;
        tilt += 12 * (shareOf(x) + 0.5F / side - 0.5F) * shareOf(shape.heightAt(x)) / side;
    }
    for (int x = 0; x < side; ++x) {
        if (std::abs(shareOf(shape.heightAt(x)) - mean - tilt * (shareOf(x) + 0.5F / side - 0.5F)) >
            0.15F) {
            return {};
        }
    }
    const float left = snappedHeight(mean - tilt / 2);
    const float right = snappedHeight(mean + tilt / 2);
    if (std::abs(left - right) < 0.24F || shareOf(shape.count()) / side < 0.85F * mean) {
        return {};
    }
    Polygon outline{{0, 0}, {1, 0}, {1, right}, {0, left}};
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    outline.resize(outline.size() - (left == 0 ? 1 : 0));
    return outline;
}

/// A broad foot that tapers to two points or more.
bool pointsUp(const Silhouette& shape) {
    int top = side - 1;
    while (top > 0 && shape.countInRow(top) == 0) {
        --top;
    }
    return top >= 3 && shareOf(shape.countInRow(0)) >= 0.7F && shape.runsInRow(top - 1) >= 2 &&
           shape.countInRow(top) <= side / 3 &&
           shape.countInRow(top * 2 / 3) < shape.countInRow(top / 4);
}

/// Two rails from top to bottom, with rungs and holes between.
bool looksLikeALadder(const Silhouette& shape) {
    int holed = 0;
    int rungs = 0;
    for (int y = 0; y < side; ++y) {
        holed += shape.runsInRow(y) == 2 ? 1 : 0;
        rungs += shape.runsInRow(y) == 1 && shape.countInRow(y) > side / 2 ? 1 : 0;
    }
    const Silhouette sideways = shape.turned();
    const auto hasRailIn = [&](int from, int to) {
        while (from < to && sideways.countInRow(from) < side) {
            ++from;
        }
        return from < to;
    };
    const bool isFramed = shape.countInRow(0) == side && shape.countInRow(side - 1) == side;
    return holed >= side / 4 && rungs >= 2 && holed + rungs == side && !isFramed &&
           hasRailIn(0, side / 3) && hasRailIn(side - side / 3, side);
}

/// As ground, if it is neither a slope, spikes nor a ladder.
void judgeAsSlab(const Silhouette& shape, TileForm& form) {
    const auto toEdge = [](float share) { return share <= 0.13F ? 0 : share >= 0.87F ? 1 : share; };
    const RectF drawn = RectF::covering(form.hull);
    const RectF box{{toEdge(drawn.min.x), toEdge(drawn.min.y)},
                    {toEdge(drawn.max.x), toEdge(drawn.max.y)}};
    const float cover = shareOf(shape.count()) / side;
    const bool isDense = cover >= 0.7F * drawn.size().x * drawn.size().y;
    const bool meetsASide = box.min.x == 0 || box.max.x == 1;
    const int topRows = std::max(
        {shape.countInRow(side - 1), shape.countInRow(side - 2), shape.countInRow(side - 3)});
    using enum TileForm::Kind;
    if (box.max.y == 1 && drawn.size().y <= 0.45F && meetsASide && topRows >= side / 2) {
        form.kind = Ledge;
        form.ground = cornersOf({{box.min.x, 1 - std::max(drawn.size().y, 0.2F)}, box.max});
    } else if (isDense && cover < 0.75F && std::min(box.size().x, box.size().y) >= 0.3F &&
               std::max(box.size().x, box.size().y) == 1) {
        form.kind = Shaped;
        form.ground = cornersOf(box);
    } else {
        form.kind = cover >= 0.6F || shareOf(topRows) >= 0.8F ? Block : Ornament;
    }
}

} // namespace

TileForm formOfTile(const Bitmap& image, const RectF& part, std::optional<Color> transparent) {
    constexpr int leastAlpha = 48;
    Silhouette shape;
    int colourfulness = 0;
    int brightness = 0;
    for (int i = 0; i < side * side; ++i) {
        const Vec2 at =
            part.min + scaled(Vec2{shareOf(i % side), shareOf(i / side)} + Vec2{0.5F, 0.5F} / side,
                              part.size());
        if (at.x < 0 || at.y < 0 || at.x >= static_cast<float>(image.width) ||
            at.y >= static_cast<float>(image.height)) {
            continue;
        }
        const Color pixel =
            image.pixels[static_cast<std::size_t>(at.y) * static_cast<std::size_t>(image.width) +
                         static_cast<std::size_t>(at.x)];
        if (pixel.a >= leastAlpha && Color{pixel.r, pixel.g, pixel.b} != transparent) {
            shape.set(i % side, side - 1 - i / side);
            brightness += std::max({pixel.r, pixel.g, pixel.b});
            colourfulness +=
                std::max({pixel.r, pixel.g, pixel.b}) - std::min({pixel.r, pixel.g, pixel.b});
        }
    }
    TileForm form{
        .kind = TileForm::Kind::Ornament, .ground = slopeOf(shape), .hull = hullOf(shape)};
    if (form.hull.empty()) {
        return form;
    }
    const Silhouette upsideDown = shape.turned().turned();
    if (form.ground.empty()) {
        form.ground = slopeOf(upsideDown);
        for (Vec2& point : form.ground) {
            point = Vec2{1, 1} - point;
        }
    }
    // Grass is pointed too, but it isn't the colour of steel.
    const bool isSteely = colourfulness < brightness / 4 && brightness > 100 * shape.count();
    if (!form.ground.empty()) {
        form.kind = TileForm::Kind::Shaped;
    } else if (isSteely &&
               std::ranges::any_of(
                   std::array{shape, shape.turned(), upsideDown, upsideDown.turned()}, pointsUp)) {
        form.kind = TileForm::Kind::Spikes;
    } else if (looksLikeALadder(shape)) {
        form.kind = TileForm::Kind::Ladder;
    } else {
        judgeAsSlab(shape, form);
    }
    if (const RectF box = RectF::covering(form.hull);
        areaInside(form.hull) >= 0.8F * box.size().x * box.size().y) {
        form.hull = cornersOf(box); // Which can merge with its neighbours.
    }
    return form;
}

} // namespace cogwick::maps

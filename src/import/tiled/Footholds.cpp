#include "import/tiled/Footholds.h"

#include <algorithm>

namespace cogwick::tiled {
namespace {

constexpr float halfWidth = 0.42F; // m, of the player and a little
constexpr float height = 1.65F;    // m
constexpr float stride = 0.25F;    // m between the places tried

bool hasNear(const std::vector<float>& sorted, float value, float tolerance) {
    const auto found = std::ranges::lower_bound(sorted, value - tolerance);
    return found != sorted.end() && *found <= value + tolerance;
}

} // namespace

void Footholds::add(Polygon outline, Kind kind) {
    const RectF bounds = RectF::covering(outline);
    _shapes.push_back({std::move(outline), bounds, kind});
}

void Footholds::add(TileGrid grid, Vec2 topLeft, Vec2 cell, const Artwork& artwork) {
    _grids.push_back({std::move(grid), topLeft, cell, &artwork});
}

std::vector<Footholds::Span> Footholds::spansAt(float x) const {
    std::vector<Span> spans;
    const auto cut = [&](const Polygon& outline, Kind kind) {
        std::vector<float> crossings;
        Vec2 from = outline.back();
        for (const Vec2 to : outline) {
            if ((from.x <= x) != (to.x <= x)) {
                crossings.push_back(std::lerp(from.y, to.y, (x - from.x) / (to.x - from.x)));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            spans.push_back({crossings[i], crossings[i + 1], kind});
        }
    };
    for (const Shape& shape : _shapes) {
        if (shape.bounds.min.x <= x && x <= shape.bounds.max.x) {
            cut(shape.outline, shape.kind);
        }
    }
    for (const auto& [grid, topLeft, cell, artwork] : _grids) {
        const float column = std::floor((x - topLeft.x) / cell.x);
        for (std::size_t row = 0;
             row < grid.rows && column >= 0 && column < static_cast<float>(grid.columns); ++row) {
            const Vec2 corner = topLeft + scaled({column, -static_cast<float>(row + 1)}, cell);
            if (const Cell tile = grid.at(static_cast<std::size_t>(column), row); tile.id != 0) {
                for (const Polygon& outline : artwork->shapesOf(tile, {corner, corner + cell})) {
                    cut(outline, Kind::Solid);
                }
            }
        }
    }
    std::ranges::sort(spans, {}, &Span::low);
    return spans;
}

std::vector<float> Footholds::floorsAt(float x, const RectF& bounds) const {
    constexpr float rise = 0.3F; // m that the ground may slope, from the middle to a side
    const auto floorsOf = [&](float at) {
        std::vector<float> floors;
        const std::vector<Span> spans = spansAt(at);
        float covered = -1e9F;
        for (auto span = spans.begin(); span != spans.end(); ++span) {
            const auto firstAbove = std::find_if(span + 1, spans.end(), [&](const Span& other) {
                return other.low > span->high + height ||
                       (other.kind != Kind::OneWay && other.high > span->high + 0.01F);
            });
            if (span->kind != Kind::Hazard && span->high >= covered &&
                (firstAbove == spans.end() || firstAbove->low > span->high + height)) {
                floors.push_back(span->high);
            }
            covered = span->kind == Kind::OneWay ? covered : std::max(covered, span->high);
        }
        std::ranges::sort(floors);
        return floors;
    };
    std::vector<float> floors = floorsOf(x);
    for (const float side : {x - halfWidth, x + halfWidth}) {
        const std::vector<float> beside = floors.empty() ? floors : floorsOf(side);
        std::erase_if(floors, [&](float floor) {
            return !hasNear(beside, floor, rise) || floor < bounds.min.y - 0.01F;
        });
    }
    return floors;
}

std::optional<Vec2> Footholds::near(Vec2 feet, const RectF& bounds) const {
    constexpr int farthest = 60; // strides
    constexpr float sidewaysCost = 8;
    constexpr float upwardCost = 6;
    std::optional<Vec2> best;
    float leastCost = 1e9F;
    for (int i = 0; i <= 2 * farthest; ++i) {
        const int strides = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        const float aside = stride * static_cast<float>(strides);
        if (sidewaysCost * std::abs(aside) > leastCost) {
            break;
        }
        for (const float floor : floorsAt(feet.x + aside, bounds)) {
            const float cost = sidewaysCost * std::abs(aside) +
                               std::max(feet.y - floor, upwardCost * (floor - feet.y));
            if (cost < leastCost) {
                leastCost = cost;
                best = Vec2{feet.x + aside, floor};
            }
        }
    }
    return best;
}

std::optional<Vec2> Footholds::anywhere(const RectF& bounds) const {
    constexpr float mostTries = 2000;
    constexpr float elbowRoom = 1; // m
    const float step = std::max(2 * stride, bounds.size().x / mostTries);
    std::optional<Vec2> cramped;
    for (int i = 1; step * static_cast<float>(i) < bounds.size().x; ++i) {
        const float x = bounds.min.x + step * static_cast<float>(i);
        const std::vector<float> floors = floorsAt(x, bounds);
        const std::vector<float> left = floors.empty() ? floors : floorsAt(x - elbowRoom, bounds);
        const std::vector<float> right = left.empty() ? left : floorsAt(x + elbowRoom, bounds);
        for (const float floor : floors) {
            const bool isRoof = floor + height >= bounds.max.y;
            if (!isRoof && hasNear(left, floor, 0.1F) && hasNear(right, floor, 0.1F)) {
                return Vec2{x, floor};
            }
            cramped = !cramped || cramped->y + height >= bounds.max.y ? Vec2{x, floor} : cramped;
        }
    }
    return cramped;
}

} // namespace cogwick::tiled

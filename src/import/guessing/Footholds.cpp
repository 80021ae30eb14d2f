#include "import/guessing/Footholds.h"

#include <algorithm>
#include <cmath>

namespace cogwick::maps {
namespace {

constexpr float halfWidth = 0.42F; // m, of the player and a little
constexpr float height = 1.65F;    // m
constexpr float stride = 0.25F;    // m between the places tried

bool hasNear(const std::vector<float>& sorted, float value, float tolerance) {
    const auto found = std::ranges::lower_bound(sorted, value - tolerance);
    return found != sorted.end() && *found <= value + tolerance;
}

} // namespace

std::vector<float> Footholds::surfacesAt(float x) const {
    using Span = Sketch::Span;
    using Kind = Sketch::Kind;
    std::vector<Span> spans = _sketch.spansAt(x);
    std::erase_if(spans, [](const Span& span) { return span.kind > Kind::Hazard; });
    std::vector<float> surfaces;
    float buriedUpTo = -1e9F; // A top below this is inside an earlier span.
    for (auto span = spans.begin(); span != spans.end(); ++span) {
        // The search ends at the first span that is either in the way or clear above the head.
        const float head = span->high + height;
        const auto above = std::find_if(span + 1, spans.end(), [&](const Span& other) {
            return other.low > head ||
                   (other.kind != Kind::OneWay && other.high > span->high + 0.01F);
        });
        const bool hasHeadroom = above == spans.end() || above->low > head;
        if (span->kind != Kind::Hazard && span->high >= buriedUpTo && hasHeadroom) {
            surfaces.push_back(span->high);
        }
        if (span->kind != Kind::OneWay) {
            buriedUpTo = std::max(buriedUpTo, span->high);
        }
    }
    std::ranges::sort(surfaces);
    return surfaces;
}

std::vector<float> Footholds::floorsAt(float x, const RectF& bounds) const {
    constexpr float rise = 0.3F; // m that the ground may slope, from the middle to a side
    std::vector<float> floors = surfacesAt(x);
    for (const float side : {x - halfWidth, x + halfWidth}) {
        if (floors.empty()) {
            break;
        }
        const std::vector<float> beside = surfacesAt(side);
        std::erase_if(floors, [&](float floor) {
            return !hasNear(beside, floor, rise) || floor < bounds.min.y - 0.01F;
        });
    }
    return floors;
}

std::optional<Vec2> Footholds::near(Vec2 feet, const RectF& bounds) const {
    constexpr int farthest = 60; // strides
    // What a metre costs, where a metre down costs 1: a marker is often drawn above its floor.
    constexpr float sidewaysCost = 8;
    constexpr float upwardCost = 6;
    std::optional<Vec2> best;
    float leastCost = 1e9F;
    for (int i = 0; i <= 2 * farthest; ++i) {
        const int strides = i % 2 == 0 ? i / 2 : -(i + 1) / 2; // 0, -1, 1, -2, 2, ...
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
    // The top of a wall round the map is a floor too, but outside the game.
    const float roof = bounds.max.y - (bounds.size().y > 6 * height ? 2 : 1) * height;
    const auto isRoof = [&](float floor) { return floor >= roof; };
    std::optional<Vec2> cramped; // In case nowhere is roomy.
    for (int i = 1; step * static_cast<float>(i) < bounds.size().x; ++i) {
        const float x = bounds.min.x + step * static_cast<float>(i);
        const std::vector<float> floors = floorsAt(x, bounds);
        const std::vector<float> left = floors.empty() ? floors : floorsAt(x - elbowRoom, bounds);
        const std::vector<float> right = left.empty() ? left : floorsAt(x + elbowRoom, bounds);
        for (const float floor : floors) {
            if (!isRoof(floor) && hasNear(left, floor, 0.1F) && hasNear(right, floor, 0.1F)) {
                return Vec2{x, floor};
            }
            if (!cramped || isRoof(cramped->y)) {
                cramped = Vec2{x, floor};
            }
        }
    }
    return cramped;
}

} // namespace cogwick::maps

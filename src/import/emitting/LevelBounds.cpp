#include "import/emitting/LevelBounds.h"

#include <algorithm>
#include <array>

namespace cogwick::maps {
namespace {

Vec2 nearestPointIn(const RectF& rect, Vec2 point) {
    return {std::clamp(point.x, rect.min.x, rect.max.x),
            std::clamp(point.y, rect.min.y, rect.max.y)};
}

} // namespace

RectF areaOfMap(const Map& map, const MapToWorld& toWorld, const std::optional<RectF>& playfield,
                const RectF& extent) {
    constexpr float margin = 2; // m, round a map that states no size
    if (map.size.x <= 0 || map.size.y <= 0) {
        return extent.grown(margin);
    }
    RectF area = RectF::covering(std::array{toWorld.point({}), toWorld.point(map.size)});
    // Ground may lie below the map's edge, and the bottom must not kill on it.
    if (playfield) {
        area.min.y = std::min(playfield->min.y, area.min.y);
    }
    return area;
}

std::vector<RectF> voidsUnder(std::span<const RectF> rooms) {
    constexpr float drop = 2;  // m, before the player is out of sight
    constexpr float depth = 1; // m
    float lowest = rooms.front().min.y;
    std::vector<RectF> fromTheLeft(rooms.begin(), rooms.end());
    std::ranges::sort(fromTheLeft, {}, [](const RectF& room) { return room.min.x; });
    for (const RectF& room : rooms) {
        lowest = std::min(lowest, room.min.y);
    }
    std::vector<RectF> voids;
    for (const RectF& room : rooms) {
        const float bottom = room.min.y - drop - depth;
        float from = room.min.x;
        const auto endAt = [&](float to) {
            if (to - from > drop && bottom > lowest) {
                voids.push_back({{from + depth / 2, bottom}, {to - depth / 2, bottom + depth}});
            }
        };
        for (const RectF& other : fromTheLeft) {
            if (other.overlaps({{from, bottom}, {room.max.x, room.min.y - 0.01F}})) {
                endAt(other.min.x);
                from = std::max(from, other.max.x);
            }
        }
        endAt(room.max.x);
    }
    return voids;
}

RectF boundsReachingEveryObject(RectF area, const Level& level) {
    constexpr float roundingSlack = 0.001F; // m
    constexpr Vec2 overlap{0.01F, 0.01F};   // m
    constexpr float leastSide = 1;          // m
    for (const LevelObject& object : level.objects) {
        const RectF extent = object.extent();
        if (!extent.overlaps(area.grown(-roundingSlack))) {
            area = area.united(RectF::around(nearestPointIn(extent, area.center()), overlap));
        }
    }
    area.max = {std::max(area.max.x, area.min.x + leastSide),
                std::max(area.max.y, area.min.y + leastSide)};

    constexpr auto limit = static_cast<float>(maxCoordinate);
    constexpr RectF world{{-limit, -limit}, {limit, limit}};
    return {tidy(nearestPointIn(world, area.min)), tidy(nearestPointIn(world, area.max))};
}

} // namespace cogwick::maps

#include "game/art/Textures.h"

#include "cogwick/core/Random.h"
#include <algorithm>
#include <array>

namespace cogwick::textures {

namespace {

/// Where a level line crosses the region's outlines, from the left.
std::vector<float> crossingsAt(float y, const Region& region) {
    std::vector<float> crossings;
    for (const Polygon& ring : region) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 from = ring[i];
            const Vec2 to = ring[(i + 1) % ring.size()];
            if ((from.y <= y) != (to.y <= y)) {
                crossings.push_back(lerp(from, to, (y - from.y) / (to.y - from.y)).x);
            }
        }
    }
    std::ranges::sort(crossings);
    return crossings;
}

bool isInsideFrom(float left, float right, const std::vector<float>& crossings) {
    const auto next = std::ranges::upper_bound(crossings, left);
    return (next - crossings.begin()) % 2 == 1 && next != crossings.end() && *next >= right;
}

} // namespace

Region joints(const Region& region, const RectF& bounds, Vec2 course) {
    constexpr float mostCourses = 30'000;
    constexpr float width = 0.05F; // m
    Region lines;
    if (course.x == 0 ||
        (bounds.size().x / course.x + 1) * (bounds.size().y / course.y + 1) > mostCourses) {
        return lines;
    }
    const auto add = [&](Vec2 center, Vec2 size) { lines.push_back(outlineOf({center, size})); };
    for (int row = 0; static_cast<float>(row) * course.y < bounds.size().y; ++row) {
        const float top = bounds.max.y - static_cast<float>(row) * course.y;
        add({bounds.center().x, top - course.y}, {bounds.size().x, width});
        const float start = bounds.min.x + (row % 2 == 1 && course.x > course.y ? course.x / 2 : 0);
        for (int column = 0; start + static_cast<float>(column) * course.x < bounds.max.x;
             ++column) {
            add({start + static_cast<float>(column) * course.x, top - course.y / 2},
                {width, course.y - 1.1F * width});
        }
    }
    return intersection(lines, region);
}

// A stone that doesn't fit is left out, since cutting thousands to shape would hold up a frame.
Region stones(const Region& region, const RectF& bounds, Vec2 size) {
    constexpr float mostCells = 40'000;
    constexpr float mostRows = 300;
    constexpr int sides = 7;
    const Vec2 cell = size * 1.5F;
    Region all;
    if (bounds.size().y / cell.y > mostRows ||
        (bounds.size().x / cell.x + 2) * (bounds.size().y / cell.y + 2) > mostCells) {
        return all;
    }
    for (long row = std::lround(bounds.min.y / cell.y); row <= std::lround(bounds.max.y / cell.y);
         ++row) {
        const float y = static_cast<float>(row) * cell.y;
        std::array<std::vector<float>, 5> lines; // Across the row's whole height.
        for (std::size_t i = 0; i < lines.size(); ++i) {
            lines.at(i) = crossingsAt(y + size.y * (static_cast<float>(i) - 2) / 4, region);
        }
        for (long column = std::lround(bounds.min.x / cell.x);
             column <= std::lround(bounds.max.x / cell.x); ++column) {
            Random random(static_cast<std::uint64_t>(row * 7919 + column));
            const float stray = random.between(-0.3F, 0.3F) + (row % 2 == 0 ? 0 : 0.5F);
            const float radius = random.between(0.18F, 0.45F);
            const Vec2 center{(static_cast<float>(column) + stray) * cell.x,
                              y + size.y * (0.45F - radius) * random.between(-1, 1)};
            const float reach = radius * size.x;
            if (!std::ranges::all_of(lines, [&](const std::vector<float>& line) {
                    return isInsideFrom(center.x - reach, center.x + reach, line);
                })) {
                continue;
            }
            const float turn = random.between(0, 1);
            Polygon& stone = all.emplace_back();
            for (int i = 0; i < sides; ++i) {
                const float angle = 2 * pi * (static_cast<float>(i) + turn) / sides;
                stone.push_back(
                    center + scaled(rotated({radius * random.between(0.8F, 1), 0}, angle), size));
            }
        }
    }
    return all;
}

} // namespace cogwick::textures

#include "game/art/Textures.h"

#include "cogwick/core/Random.h"

namespace cogwick::textures {

Region joints(const Region& region, Vec2 course) {
    const RectF bounds = boundsOf(region);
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

Region stones(const Region& region, Vec2 size, std::uint64_t seed) {
    constexpr float mostCells = 12'000;
    constexpr int sides = 7;
    const RectF bounds = boundsOf(region);
    const Vec2 cell = size * 1.5F;
    Region all;
    if ((bounds.size().x / cell.x + 1) * (bounds.size().y / cell.y + 1) > mostCells) {
        return all;
    }
    Random random(seed);
    for (int row = 0; static_cast<float>(row) * cell.y < bounds.size().y; ++row) {
        for (int column = 0; static_cast<float>(column) * cell.x < bounds.size().x; ++column) {
            const Vec2 within{random.between(0.3F, 0.7F) + (row % 2 == 0 ? 0 : 0.5F),
                              random.between(0.3F, 0.7F)};
            const Vec2 center =
                bounds.min +
                scaled(Vec2{static_cast<float>(column), static_cast<float>(row)} + within, cell);
            const float radius = random.between(0.18F, 0.45F);
            const float turn = random.between(0, 1);
            Polygon& stone = all.emplace_back();
            for (int i = 0; i < sides; ++i) {
                const float angle = 2 * pi * (static_cast<float>(i) + turn) / sides;
                stone.push_back(
                    center +
                    scaled(rotated({radius * random.between(0.85F, 1.1F), 0}, angle), size));
            }
        }
    }
    return intersection(all, region);
}

} // namespace cogwick::textures

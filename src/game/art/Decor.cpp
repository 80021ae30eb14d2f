#include "game/art/Decor.h"

#include <algorithm>

namespace cogwick {

void drawGlow(DrawList& list, Vec2 center, float radius, Color color) {
    list.add(Sprite{glowSprite, {center, Vec2{2, 2} * radius}, color});
}

Sprite attached(std::string_view name, const RotatedRectF& pose, Vec2 offset, Vec2 size) {
    return {name, {pose.toWorld(offset), size, pose.angle}};
}

Sprite standing(std::string_view name, const RotatedRectF& pose, Vec2 size) {
    return attached(name, pose, {0, (size.y - pose.size.y) / 2}, size);
}

void drawTiled(DrawList& list, std::string_view name, const RotatedRectF& area, Vec2 tileSize,
               Color tint) {
    // From far away tiles grow, or a huge area would take millions.
    constexpr float manyTiles = 1000;
    const bool isHuge = (area.size.x / tileSize.x + 1) * (area.size.y / tileSize.y + 1) > manyTiles;
    const float smallest = isHuge ? length(list.view().size()) / 300 : 0;
    const Vec2 count{std::max(std::round(area.size.x / std::max(tileSize.x, smallest)), 1.0F),
                     std::max(std::round(area.size.y / std::max(tileSize.y, smallest)), 1.0F)};
    const Vec2 tile{area.size.x / count.x, area.size.y / count.y};

    std::array corners = RotatedRectF{list.view().center(), list.view().size()}.corners();
    for (Vec2& corner : corners) {
        corner = area.toLocal(corner) + area.size / 2;
    }
    const RectF seen = RectF::covering(corners);
    const auto index = [](float place, float size, float limit) {
        return static_cast<int>(std::clamp(place / size, 0.0F, limit));
    };
    for (int row = index(seen.min.y, tile.y, count.y);
         row < index(seen.max.y + tile.y, tile.y, count.y); ++row) {
        for (int column = index(seen.min.x, tile.x, count.x);
             column < index(seen.max.x + tile.x, tile.x, count.x); ++column) {
            const Vec2 offset{(static_cast<float>(column) + 0.5F) * tile.x,
                              (static_cast<float>(row) + 0.5F) * tile.y};
            list.add(Sprite{name, {area.toWorld(offset - area.size / 2), tile, area.angle}, tint});
        }
    }
}

void drawSliced(DrawList& list, const Slices& slices, const RotatedRectF& area, Color tint) {
    const Vec2 end{std::min(area.size.y, area.size.x / 2), area.size.y};
    const float middle = area.size.x - 2 * end.x;
    if (middle > 0) {
        drawTiled(list, slices.middle, {area.center, {middle, end.y}, area.angle}, {end.y, end.y},
                  tint);
    }
    list.add(
        Sprite{slices.left, {area.toWorld({-(middle + end.x) / 2, 0}), end, area.angle}, tint});
    list.add(
        Sprite{slices.right, {area.toWorld({(middle + end.x) / 2, 0}), end, area.angle}, tint});
}

} // namespace cogwick

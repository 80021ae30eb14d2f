#include "game/art/EnemyArt.h"
#include <algorithm>

namespace cogwick {

void drawHealth(DrawList& list, Vec2 center, int health, int fullHealth) {
    constexpr float pitch = 0.5F; // m
    constexpr int mostInARow = 8;
    for (int i = 0; i < fullHealth && health < fullHealth && health > 0; ++i) {
        const int row = i / mostInARow;
        const int inRow = std::min(fullHealth - row * mostInARow, mostInARow);
        const Vec2 place = center + Vec2{static_cast<float>(2 * (i % mostInARow) + 1 - inRow) / 2,
                                         static_cast<float>(row)} *
                                        pitch;
        list.add(Panel{RectF::around(place, {0.42F, 0.42F}), Color::rgb(0x1B1730), 0.21F});
        list.add(Panel{RectF::around(place, {0.28F, 0.28F}),
                       dangerColor.faded(i < health ? 1 : 0.2F), 0.14F});
    }
}

Sprite Figure::part(std::string_view name, Vec2 offset, Vec2 size, float angle) const {
    return {name,
            {center + scaled({offset.x * facing, offset.y}, scale), scaled(size, scale),
             angle * facing},
            tint,
            {facing, 1}};
}

} // namespace cogwick

#include "game/art/EnemyArt.h"

namespace cogwick {

void drawHealth(DrawList& list, Vec2 center, int health, int fullHealth) {
    constexpr float pitch = 0.5F; // m
    for (int i = 0; i < fullHealth && health < fullHealth && health > 0; ++i) {
        const Vec2 place =
            center + Vec2{pitch * (static_cast<float>(2 * i + 1 - fullHealth) / 2), 0};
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

#include "game/objects/EnemyFields.h"

namespace cogwick {

FieldSpec fields::enemySize() {
    return {.key = "size",
            .kind = FieldKind::Size,
            .range = {0.1, 12},
            .help = "Width and height, if not the usual. Its picture, shape and senses follow."};
}

FieldSpec fields::enemyHealth() {
    return {.key = "health",
            .kind = FieldKind::Integer,
            .fallback = 1.0,
            .range = {1, 20},
            .help = "The hits that it takes. After each but the last it has 0.5 s of grace."};
}

RotatedRectF enemyRect(const LevelObject& object, Vec2 usualSize) {
    return {object.pair("position"), object.has("size") ? object.pair("size") : usualSize};
}

Vec2 enemyScale(const LevelObject& object, Vec2 usualSize) {
    const Vec2 size = enemyRect(object, usualSize).size;
    return {size.x / usualSize.x, size.y / usualSize.y};
}

} // namespace cogwick

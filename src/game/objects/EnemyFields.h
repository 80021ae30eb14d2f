#pragma once

#include "cogwick/level/Level.h"

// What a level may say of any enemy.

namespace cogwick {

namespace fields {
/// It has no default, since a size counts toward the bounds that a level gets by itself.
FieldSpec enemySize();
FieldSpec enemyHealth();
} // namespace fields

/// Its position, and its own size or else the usual one.
RotatedRectF enemyRect(const LevelObject& object, Vec2 usualSize);
/// How many times the usual it is, along each axis.
Vec2 enemyScale(const LevelObject& object, Vec2 usualSize);

} // namespace cogwick

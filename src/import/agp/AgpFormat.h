#pragma once

#include "level/LevelBuilder.h"

namespace cogwick {

// The format of the Box2D platformer in the University of Cassino's course "Algorithms and Game
// Programming". docs/level-format.md says what becomes what.

bool isAgpLevel(const JsonValue& root);
void readAgpLevel(const JsonValue& root, LevelBuilder& builder);

} // namespace cogwick

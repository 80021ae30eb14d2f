#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/level/Level.h"

namespace cogwick {

namespace fields {
FieldSpec blend();
} // namespace fields

/// Of an object that has that field.
Blend blendOf(const LevelObject& object);

} // namespace cogwick

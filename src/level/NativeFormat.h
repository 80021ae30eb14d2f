#pragma once

#include "level/LevelBuilder.h"

namespace cogwick {

/// The table of `scene.bounds`.
const std::vector<FieldSpec>& boundsFields();

/// Reads Cogwick's own format, which docs/level-format.md describes.
void readNativeLevel(const JsonValue& root, LevelBuilder& builder);

} // namespace cogwick

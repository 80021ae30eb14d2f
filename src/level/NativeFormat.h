#pragma once

#include "level/LevelBuilder.h"

namespace cogwick {

/// Reads Cogwick's own format, which docs/level-format.md describes.
void readNativeLevel(const JsonValue& root, LevelBuilder& builder);

} // namespace cogwick

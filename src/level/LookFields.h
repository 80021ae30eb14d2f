#pragma once

#include "cogwick/level/Level.h"

namespace cogwick {

/// Whether its `hidden`, `image`, `tile` and the like are ours. A type from outside may have keys
/// of those names with meanings of its own.
inline bool hasLookFields(const LevelObject& object) {
    return object.spec("imageSize") != nullptr;
}

} // namespace cogwick

#pragma once

#include "level/LevelWriter.h"

namespace cogwick {

/// The objects that one Prefab entry stands for, as they lie round its origin and under their own
/// names. `level` has its `prefabs`. What is faulty is left out, and links aren't checked.
std::vector<LevelObject> partsOfInstance(const Json& level, const Json& instance,
                                         const std::string& fileName, const Schemas& schemas);

} // namespace cogwick

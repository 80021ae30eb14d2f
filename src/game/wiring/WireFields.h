#pragma once

#include "cogwick/level/Level.h"

namespace cogwick {

/// Why a wire can't lead to that object. Empty if it can.
std::string whyNotWired(const LevelObject& source, const LevelObject& target,
                        const ObjectFinder& find);

} // namespace cogwick

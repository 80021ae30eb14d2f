#pragma once

#include "import/map/Map.h"
#include "level/LevelBuilder.h"

namespace cogwick::maps {

/// Makes a level of the map. Returns a note for each guess, which says how to overrule it.
std::vector<std::string> importMap(const Map& map, LevelBuilder& builder);

} // namespace cogwick::maps

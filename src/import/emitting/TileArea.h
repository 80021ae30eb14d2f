#pragma once

#include "import/guessing/Role.h"
#include "import/map/Map.h"

#include <map>

namespace cogwick::maps {

/// The role of each tile that a layer uses, by its id.
using TileRoles = std::map<std::uint32_t, Role>;

/// The part of a cell that acts as a hazard, a one-way platform or a ladder, from (0, 0) at its
/// lower left to (1, 1). `grid` is the layer's, less the tiles that became objects.
RectF activeAreaOfTile(const Map& map, const Layer& layer, const TileGrid& grid,
                       const TileRoles& roles, std::size_t column, std::size_t row);

} // namespace cogwick::maps

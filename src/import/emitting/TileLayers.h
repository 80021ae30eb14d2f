#pragma once

#include "import/emitting/Emitter.h"

#include <map>

namespace cogwick::maps {

/// The role of each tile that a layer uses, by its id.
using TileRoles = std::map<std::uint32_t, Role>;

/// Adds the picture and the ground of the emitter's layer. Runs of ladders, hazards, ledges and
/// water each become one entity. `grid` is the layer's, less the tiles that became objects.
void addTileLayer(Emitter& emitter, TileGrid grid, const TileRoles& roles);

} // namespace cogwick::maps

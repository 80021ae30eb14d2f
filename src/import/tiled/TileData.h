#pragma once

#include "import/reading/Node.h"
#include "level/TileGrid.h"

namespace cogwick::tiled {

using maps::Node;

/// From a global tile id, whose top four bits are flags.
Cell cellOf(std::uint32_t gid);

/// Exactly `count` cells, in any encoding. `holder` has the data, and `format` says how it is
/// encoded.
std::vector<Cell> readCells(const Node& holder, const Node& format, std::size_t count);

} // namespace cogwick::tiled

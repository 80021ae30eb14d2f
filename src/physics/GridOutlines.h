#pragma once

#include "physics/Outlines.h"

namespace cogwick {

/// The outlines of the filled cells of a grid whose rows run from the top down, in time
/// proportional to its size. Cells are 1 wide, and (0, 0) is the top left, with y up.
Region gridOutlines(const std::vector<bool>& filled, std::size_t columns);

} // namespace cogwick

#pragma once

#include "import/ldtk/Definitions.h"
#include "import/reading/Allowance.h"

namespace cogwick::ldtk {

// Each reads a layer instance into copies of `blank`, which has its name, offset, tint and cell.

/// Its tiles, from back to front. LDtk stacks several in a cell, and a grid holds one, so each
/// height of the stacks is a layer. Tiles that are faded or off the grid become objects.
/// `scale` is the layer's, and `size` its level's in pixels.
std::vector<Layer> readTiles(const Node& instance, const Layer& blank, Vec2 size, float scale,
                             const Definitions& defs, maps::Allowance& allowance);

/// Its IntGrid values, each as a tile whose class is the value's name.
Layer readValues(const Node& instance, const Layer& blank, Definitions& defs,
                 maps::Allowance& allowance);

} // namespace cogwick::ldtk

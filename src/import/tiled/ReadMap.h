#pragma once

#include "import/map/Map.h"
#include "import/tiled/TiledNode.h"

#include <filesystem>
#include <vector>

namespace cogwick::tiled {

/// Reads a Tiled map of any version, with its tilesets and templates, and appends every other file
/// that it refers to. Throws FileError.
maps::Map readMap(const File& file, std::vector<std::filesystem::path>& files);

} // namespace cogwick::tiled

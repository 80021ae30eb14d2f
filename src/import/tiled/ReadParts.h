#pragma once

#include "import/tiled/TiledMap.h"
#include "import/tiled/TiledNode.h"

/// The parts that maps, tilesets and templates share. These throw FileError.
namespace cogwick::tiled {

/// Each of these two overrides only what the node gives, which is how a template's instance works.
void readLabels(const Node& node, Labels& labels);
void readObject(const Node& node, Object& object);

/// From #AARRGGBB or #RRGGBB, with or without the #.
std::optional<Color> readColor(const Node& node, const char* key);
/// A path that the node gives from its own file.
std::filesystem::path readPath(const Node& node, const char* key);
Image readImage(const Node& owner, const std::filesystem::path& mapFolder);
Tileset readTileset(const Node& node, const std::filesystem::path& mapFolder);

} // namespace cogwick::tiled

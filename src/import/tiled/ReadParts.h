#pragma once

#include "import/map/Map.h"
#include "import/tiled/TiledNode.h"

/// The parts that maps, tilesets and templates share. These throw FileError.
namespace cogwick::tiled {

// The neutral model, which these readers fill in.
using maps::Image;
using maps::Labels;
using maps::Layer;
using maps::Map;
using maps::Object;
using maps::Property;
using maps::Tile;
using maps::Tileset;

/// Each of these two overrides only what the node gives, which is how a template's instance works.
void readLabels(const Node& node, Labels& labels);
void readObject(const Node& node, Object& object);

/// From #AARRGGBB or #RRGGBB, with or without the #.
std::optional<Color> readColor(const Node& node, const char* key);
/// A path that the node gives from its own file.
std::filesystem::path readPath(const Node& node, const char* key);
/// The image of a tileset, a tile or an image layer. Its path is empty if there is none.
Image readImage(const Node& owner, const std::filesystem::path& mapFolder);
Tileset readTileset(const Node& node, const std::filesystem::path& mapFolder);

} // namespace cogwick::tiled

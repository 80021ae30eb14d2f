#pragma once

#include "import/map/Map.h"
#include "import/reading/Node.h"

/// The parts that maps, tilesets and templates share. These throw FileError.
namespace cogwick::tiled {

// The neutral model, which these readers fill in.
using maps::File;
using maps::Image;
using maps::Labels;
using maps::Layer;
using maps::Map;
using maps::Node;
using maps::Object;
using maps::Property;
using maps::Tile;
using maps::Tileset;

/// Each of these two overrides only what the node gives, which is how a template's instance works.
void readLabels(const Node& node, Labels& labels);
void readObject(const Node& node, Object& object);

/// From #AARRGGBB or #RRGGBB, with or without the #.
std::optional<Color> readColor(const Node& node, const char* key);
/// The image of a tileset, a tile or an image layer. Its path is empty if there is none.
Image readImage(const Node& owner, const std::filesystem::path& mapFolder);
Tileset readTileset(const Node& node, const std::filesystem::path& mapFolder);

} // namespace cogwick::tiled

#pragma once

#include "cogwick/level/Level.h"

namespace cogwick {

/// The scale of the tileset's pictures, and of the starter map.
inline constexpr float tilePixelsPerMetre = 48;

/// A tile that stands in for an entity: see import/map/StandIns.h.
struct EntityTile {
    LevelObject object; ///< At the origin, with nothing else set but any `sprite`.
    std::string image;  ///< Its path from the tileset.
    Vec2 imageSize{};   ///< In pixels.
    Vec2 entitySize{};  ///< In m.
};

/// The tiles that a type gets, with their sizes yet to be measured: one, or one for each `sprite`
/// that it offers. A type that is drawn as a line or a polygon gets none.
std::vector<EntityTile> tilesForType(const EntitySchema& schema);

/// Those tiles as a Tiled image collection, in XML.
std::string tiledEntityTileset(const std::vector<EntityTile>& tiles);

} // namespace cogwick

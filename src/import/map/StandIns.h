#pragma once

#include "cogwick/level/Level.h"
#include "import/map/Map.h"

// A stand-in is a tile that shows an entity in the map's editor, and never in the game. The entity
// stands on the middle of the tile's lower edge, or is at its centre if it hangs or floats.
namespace cogwick::maps {

/// The tile property that makes it one. It gives the entity's own width and height in the tile's
/// pixels, since the picture may reach further, as a flame does.
inline constexpr std::string_view standInKey = "cogwick.standIn";

bool isStandIn(const Map& map, std::uint32_t tileId);

/// The share of a stand-in's width and height that its entity fills. (1, 1) for any other tile.
Vec2 shareFilled(const Map& map, std::uint32_t tileId);

/// Centres the entity on `rect`, which is the object's, and turns and mirrors it likewise. It keeps
/// its own size, whatever the map's scale, unless the author has stretched the tile.
void fitToStandIn(LevelObject& entity, const Object& object, const RotatedRectF& rect,
                  const Map& map);

} // namespace cogwick::maps

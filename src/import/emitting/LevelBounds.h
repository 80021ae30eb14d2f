#pragma once

#include "cogwick/level/Level.h"
#include "import/map/MapToWorld.h"

#include <optional>

// Where an imported level ends. Whatever falls below its bounds dies.
namespace cogwick::maps {

/// In the world's metres. `playfield` covers what takes part in the game, and `extent` everything.
RectF areaOfMap(const Map& map, const MapToWorld& toWorld, const std::optional<RectF>& playfield,
                const RectF& extent);

/// Where a fall out of one room meets no other, so that the player must die there.
std::vector<RectF> voidsUnder(std::span<const RectF> rooms);

/// `area`, grown just enough that no object lies wholly outside, which a native level warns of.
RectF boundsReachingEveryObject(RectF area, const Level& level);

} // namespace cogwick::maps

#pragma once

#include "cogwick/level/Level.h"
#include "import/map/MapToWorld.h"

#include <optional>

// Where an imported level ends. Whatever falls below its bounds dies.
namespace cogwick::maps {

/// In the world's metres. `playfield` covers what takes part in the game, and `extent` everything.
RectF areaOfMap(const Map& map, const MapToWorld& toWorld, const std::optional<RectF>& playfield,
                const RectF& extent);

/// `area`, grown just enough that no object lies wholly outside, which a native level warns of.
RectF boundsReachingEveryObject(RectF area, const Level& level);

} // namespace cogwick::maps

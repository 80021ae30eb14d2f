#pragma once

#include "import/guessing/Footholds.h"
#include "import/guessing/Notes.h"
#include "import/guessing/Roles.h"
#include "import/map/MapToWorld.h"
#include "level/LevelBuilder.h"

#include <optional>

namespace cogwick::maps {

/// What the author placed to show where the player starts.
struct StartMarker {
    Object object;
    const Layer* layer;
    bool isDoor = false; ///< An entrance, which serves for want of anything better.
};

/// Finds the marker of the start, and later a safe place near it for the player.
class PlayerStart {
public:
    /// Looks through the map's objects for the marker.
    PlayerStart(const Map& map, Roles& roles, LevelBuilder& builder, Notes& notes);

    const std::optional<StartMarker>& marker() const { return _marker; }
    bool isInFirstRoom(const Object& object, const Layer& layer) const;
    /// Takes something with the role Player for the marker, if it is likelier than the one so far.
    void offer(const Object& object, const Layer& layer);

    /// In the world's metres, once the ground is known. `area` is that of the first room.
    Vec2 placeFeet(const MapToWorld& toWorld, bool isScaleGiven, const Footholds& footholds,
                   const RectF& area);

private:
    std::optional<Vec2> feetNear(Vec2 marked, const Footholds& footholds, const RectF& area);
    std::optional<Vec2> feetAnywhere(const Footholds& footholds, const RectF& area);

    const Map& _map;
    bool _isForeign;
    Problems& _problems;
    Notes& _notes;
    std::optional<StartMarker> _marker;
};

} // namespace cogwick::maps

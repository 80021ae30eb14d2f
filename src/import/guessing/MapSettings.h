#pragma once

#include "import/guessing/Notes.h"
#include "import/guessing/Reading.h"
#include "import/map/MapToWorld.h"
#include "level/LevelBuilder.h"

namespace cogwick::maps {

/// Decides what holds for a whole map: its scale, the scene's fields and the player's tuning. It
/// guesses, and then the map's `cogwick.` properties overrule it.
class MapSettings {
public:
    MapSettings(const Map& map, LevelBuilder& builder, LevelObject& player, Notes& notes)
        : _map(map), _builder(builder), _problems(builder.problems()), _player(player),
          _notes(notes) {}

    /// Takes the height of the player's marker in pixels, or zero if there is none.
    MapToWorld chooseScale(float markerHeight, const Reading& reading);
    bool isScaleGiven() const { return _isScaleGiven; }
    void chooseBackground();
    /// Sets what the map's `cogwick.` properties give. Call it last, so that they replace any
    /// guess.
    void applyProperties();

private:
    bool arePointsFeet();
    void fitJumpToTiles(float pixelsPerMetre, const Reading& reading);

    const Map& _map;
    LevelBuilder& _builder;
    Problems& _problems;
    LevelObject& _player;
    Notes& _notes;
    bool _isScaleGiven = false;
};

} // namespace cogwick::maps

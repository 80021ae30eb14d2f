#pragma once

#include "import/tiled/Frame.h"
#include "level/LevelBuilder.h"

namespace cogwick::tiled {

/// Decides what holds for a whole map: its scale, the scene's fields and the player's tuning. It
/// guesses, and then the map's `cogwick.` properties overrule it.
class MapSettings {
public:
    /// It adds what it guessed to `notes`.
    MapSettings(const Map& map, LevelBuilder& builder, LevelObject& player,
                std::vector<std::string>& notes)
        : _map(map), _builder(builder), _problems(builder.problems()), _player(player),
          _notes(notes) {}

    /// Takes the height of the player's marker in pixels, or zero if there is none.
    Frame chooseScale(float markerHeight);
    bool isScaleGiven() const { return _isScaleGiven; }
    void chooseBackground();
    /// Comes after every guess.
    void applyProperties();

private:
    void fitJumpToTiles(float pixelsPerMetre);

    const Map& _map;
    LevelBuilder& _builder;
    Problems& _problems;
    LevelObject& _player;
    std::vector<std::string>& _notes;
    bool _isScaleGiven = false;
};

} // namespace cogwick::tiled

#pragma once

#include "import/map/Map.h"
#include "level/LevelBuilder.h"

#include <set>

namespace cogwick::maps {

/// Gives the level the tilesets, animations and shapes of just those tiles that it uses.
class UsedTiles {
public:
    UsedTiles(const Map& map, LevelBuilder& builder) : _map(map), _builder(builder) {}

    /// Adds what it takes to draw the tile.
    void show(std::uint32_t id);
    /// Adds its collision shapes.
    void collide(std::uint32_t id);

private:
    void addSheet(std::uint32_t id);
    void addTile(std::uint32_t id, std::string_view key, Polygon points);

    const Map& _map;
    LevelBuilder& _builder;
    std::set<std::uint32_t> _sheets; ///< By first id. Each image of a collection is one.
    std::set<std::uint32_t> _shown;
    std::set<std::uint32_t> _colliding;
};

} // namespace cogwick::maps

#pragma once

#include "import/tiled/TiledMap.h"
#include "level/LevelBuilder.h"

#include <set>

namespace cogwick::tiled {

/// Gives the level the tilesets, animations and shapes of just those tiles that it uses.
class UsedTiles {
public:
    UsedTiles(const Map& map, LevelBuilder& builder) : _map(map), _builder(builder) {}

    void show(std::uint32_t id);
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

/// Reports, as an error, each value that its table would refuse in a native level. False if any is.
bool checkRanges(const FieldValues& values, const Place& place, Problems& problems);

} // namespace cogwick::tiled

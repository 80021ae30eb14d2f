#pragma once

#include "import/guessing/TileShapes.h"
#include "level/LevelBuilder.h"

#include <set>

namespace cogwick::maps {

/// Gives the level the tilesets, animations and shapes of just those tiles that it uses.
class UsedTiles {
public:
    UsedTiles(const Map& map, TileShapes& shapes, LevelBuilder& builder)
        : _map(map), _shapes(shapes), _builder(builder) {}

    /// Adds what it takes to draw the tile.
    void show(std::uint32_t id);
    /// Makes a tile of a whole image, and returns its id.
    std::uint32_t showWhole(const Image& image, const Place& place);
    /// Adds its collision shapes.
    void collide(std::uint32_t id);

private:
    void addSheet(std::uint32_t id);
    void addTile(std::uint32_t id, std::string_view key, Polygon points);

    const Map& _map;
    TileShapes& _shapes;
    LevelBuilder& _builder;
    std::set<std::uint32_t> _sheets; ///< By first id. Each image of a collection is one.
    std::uint32_t _wholeImages = 0;
    std::set<std::uint32_t> _shown;
    std::set<std::uint32_t> _colliding;
};

} // namespace cogwick::maps

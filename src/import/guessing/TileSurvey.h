#pragma once

#include "import/map/Map.h"

#include <map>
#include <set>

namespace cogwick::maps {

/// How a map uses its tiles. It may have millions of cells, so they are looked through just once.
class TileSurvey {
public:
    using TileTest = bool (*)(const Tile&);

    /// The map must outlive it.
    explicit TileSurvey(const Map& map);

    bool hasTiles(const Layer& layer) const { return !_usedIn.at(&layer).empty(); }
    bool usesTile(const Layer& layer, TileTest test) const;
    /// Whether it looks like a sign or a torch rather than ground: it never lies beside a tile of
    /// its own tileset, and nothing in that tileset has a collision shape.
    bool isLoneOrnament(std::uint32_t id) const;

private:
    void survey(const Layer& layer);

    const Map& _map;
    std::map<const Layer*, std::set<std::uint32_t>> _usedIn;
    std::set<std::uint32_t> _laidInRows; ///< Tiles that lie beside another of their tileset.
    std::set<const Tileset*> _tilesetsWithShapes;
};

} // namespace cogwick::maps

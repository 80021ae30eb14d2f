#pragma once

#include "import/map/Map.h"

#include <functional>
#include <map>
#include <set>

namespace cogwick::maps {

/// How a map uses its tiles. It may have millions of cells, so they are looked through just once.
class TileSurvey {
public:
    /// Counts of cells.
    struct Use {
        float cells = 0;
        float tops = 0;    ///< With an empty cell above.
        float thin = 0;    ///< With an empty cell below.
        float stacked = 0; ///< With the same tile above.

        void add(const Use& other) {
            *this = {cells + other.cells, tops + other.tops, thin + other.thin,
                     stacked + other.stacked};
        }
    };
    using TileTest = std::function<bool(const Tile&)>;

    /// The map must outlive it.
    explicit TileSurvey(const Map& map);

    /// By the tile's id.
    const std::map<std::uint32_t, Use>& usesIn(const Layer& layer) const {
        return _usedIn.at(&layer);
    }
    const Use& useOf(const Layer& layer) const { return _totals.at(&layer); }
    bool hasTiles(const Layer& layer) const { return !usesIn(layer).empty(); }
    bool usesTile(const Layer& layer, const TileTest& test) const;
    /// Whether it looks like a sign or a torch rather than ground: it never lies beside a tile of
    /// its own tileset, and nothing in that tileset has a collision shape.
    bool isLoneOrnament(std::uint32_t id) const;

private:
    void survey(const Layer& layer);

    const Map& _map;
    std::map<const Layer*, std::map<std::uint32_t, Use>> _usedIn;
    std::map<const Layer*, Use> _totals;
    std::set<std::uint32_t> _laidInRows; ///< Tiles that lie beside another of their tileset.
    std::set<const Tileset*> _tilesetsWithShapes;
};

} // namespace cogwick::maps

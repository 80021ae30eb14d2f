#include "import/guessing/TileSurvey.h"

#include <algorithm>
#include <utility>

namespace cogwick::maps {

TileSurvey::TileSurvey(const Map& map) : _map(map) {
    for (const auto& [first, tileset] : map.tilesets) {
        for (const auto& [id, tile] : tileset.tiles) {
            if (!tile.shapes.empty()) {
                _tilesetsWithShapes.insert(&tileset);
            }
        }
    }
    for (const Layer& layer : map.layers) {
        survey(layer);
    }
}

void TileSurvey::survey(const Layer& layer) {
    const TileGrid& grid = layer.grid;
    std::set<std::uint32_t>& used = _usedIn[&layer];
    std::pair<std::uint32_t, std::uint32_t> lastSeen;
    for (std::size_t i = 0; i < grid.cells.size(); ++i) {
        const std::uint32_t id = grid.cells[i].id;
        const std::uint32_t left = i % grid.columns > 0 ? grid.cells[i - 1].id : 0;
        // Most cells repeat the last, and skipping those saves searching the sets.
        if (id == 0 || lastSeen == std::pair(left, id)) {
            continue;
        }
        lastSeen = {left, id};
        used.insert(id);
        if (left != 0 && _map.tilesetOf(left) == _map.tilesetOf(id)) {
            _laidInRows.insert(left);
            _laidInRows.insert(id);
        }
    }
}

bool TileSurvey::usesTile(const Layer& layer, TileTest test) const {
    return std::ranges::any_of(_usedIn.at(&layer), [&](std::uint32_t id) {
        const Tile* tile = _map.tile(id);
        return tile != nullptr && test(*tile);
    });
}

bool TileSurvey::isLoneOrnament(std::uint32_t id) const {
    return !_laidInRows.contains(id) && !_tilesetsWithShapes.contains(_map.tilesetOf(id));
}

} // namespace cogwick::maps

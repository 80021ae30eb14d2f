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
        Use& total = _totals[&layer];
        for (const auto& [id, use] : usesIn(layer)) {
            total.add(use);
        }
    }
}

void TileSurvey::survey(const Layer& layer) {
    const TileGrid& grid = layer.grid;
    std::map<std::uint32_t, Use>& used = _usedIn[&layer];
    std::pair<std::uint32_t, std::uint32_t> lastSeen;
    Use* use = nullptr;
    for (std::size_t i = 0; i < grid.cells.size(); ++i) {
        const std::uint32_t id = grid.cells[i].id;
        if (id == 0) {
            continue;
        }
        const std::uint32_t left = i % grid.columns > 0 ? grid.cells[i - 1].id : 0;
        // Most cells repeat the last, which saves searching the sets.
        const bool repeats = use != nullptr && lastSeen == std::pair(left, id);
        use = repeats ? use : &used[id];
        const bool isTop = i >= grid.columns && grid.cells[i - grid.columns].id == 0;
        const bool isThin =
            i + grid.columns < grid.cells.size() && grid.cells[i + grid.columns].id == 0;
        const bool isStacked = i >= grid.columns && grid.cells[i - grid.columns].id == id;
        use->add({1, isTop ? 1.0F : 0.0F, isThin ? 1.0F : 0.0F, isStacked ? 1.0F : 0.0F});
        lastSeen = {left, id};
        if (!repeats && left != 0 && _map.tilesetOf(left) == _map.tilesetOf(id)) {
            _laidInRows.insert(left);
            _laidInRows.insert(id);
        }
    }
}

bool TileSurvey::usesTile(const Layer& layer, const TileTest& test) const {
    return std::ranges::any_of(usesIn(layer), [&](const auto& use) {
        const Tile* tile = _map.tile(use.first);
        return tile != nullptr && test(*tile);
    });
}

bool TileSurvey::isLoneOrnament(std::uint32_t id) const {
    return !_laidInRows.contains(id) && !_tilesetsWithShapes.contains(_map.tilesetOf(id));
}

} // namespace cogwick::maps

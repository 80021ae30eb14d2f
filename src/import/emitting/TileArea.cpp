#include "import/emitting/TileArea.h"

#include "import/guessing/Words.h"
#include "level/Artwork.h"

#include <array>

namespace cogwick::maps {
namespace {

/// Spikes seldom fill their tile, and they grow out of the ground beside them.
RectF areaOfSpikes(const TileGrid& grid, const TileRoles& roles, std::size_t column,
                   std::size_t row) {
    constexpr float depth = 0.4F; // of the cell
    // One less than 0 wraps round to a huge index, so this covers all four edges of the grid.
    const auto isSolid = [&](std::size_t x, std::size_t y) {
        return x < grid.columns && y < grid.rows && grid.at(x, y).id != 0 &&
               roles.at(grid.at(x, y).id) == Role::Solid;
    };
    if (isSolid(column, row + 1)) {
        return {{0, 0}, {1, depth}};
    }
    if (isSolid(column - 1, row)) {
        return {{0, 0}, {depth, 1}};
    }
    if (isSolid(column + 1, row)) {
        return {{1 - depth, 0}, {1, 1}};
    }
    if (isSolid(column, row - 1)) {
        return {{0, 1 - depth}, {1, 1}};
    }
    // With no ground to go by, they point up unless the tile is flipped.
    const unsigned flips = grid.at(column, row).flips;
    return RectF::covering(std::array{flipped({0, 0}, flips), flipped({1, depth}, flips)});
}

} // namespace

RectF activeAreaOfTile(const Map& map, const Layer& layer, const TileGrid& grid,
                       const TileRoles& roles, std::size_t column, std::size_t row) {
    constexpr RectF wholeCell{{0, 0}, {1, 1}};
    const Cell cell = grid.at(column, row);
    const Role role = roles.at(cell.id);
    if (role == Role::Ladder) {
        return wholeCell;
    }
    Polygon corners;
    for (const Polygon& shape : map.unitShapesOf(cell.id)) {
        for (const Vec2 point : shape) {
            corners.push_back(flipped(point, cell.flips));
        }
    }
    if (!corners.empty()) {
        return RectF::covering(corners);
    }
    const Tile* tile = map.tile(cell.id);
    if (role == Role::Hazard &&
        (mentions(layer, {"spike"}) || (tile != nullptr && mentions(*tile, {"spike"})))) {
        return areaOfSpikes(grid, roles, column, row);
    }
    return wholeCell;
}

} // namespace cogwick::maps

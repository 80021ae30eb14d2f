#include "import/emitting/TileLayers.h"

#include "import/guessing/Words.h"
#include "level/Artwork.h"

#include <algorithm>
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

/// Joins rectangles that are offered in order, where each begins just as the last one ends.
class Runs {
public:
    explicit Runs(bool downward) : _downward(downward) {}

    void offer(const RectF& next) {
        if (!all.empty() && continues(all.back(), next)) {
            all.back() = all.back().united(next);
        } else {
            all.push_back(next);
        }
    }

    std::vector<RectF> all;

private:
    bool continues(const RectF& run, const RectF& next) const {
        constexpr float slack = 0.01F; // m
        if (_downward) {
            return length(Vec2{next.min.x, next.max.y} - run.min) < slack;
        }
        return length(next.min - Vec2{run.max.x, run.min.y}) < slack &&
               std::abs(next.max.y - run.max.y) < slack;
    }

    bool _downward;
};

/// Makes the entities of one role.
class TileAreas {
public:
    TileAreas(Emitter& emitter, const TileGrid& grid, const TileRoles& roles, Role role)
        : _emitter(emitter), _layer(emitter.layer()), _grid(grid), _roles(roles), _role(role) {}

    /// Ladders and water join in columns, and the rest in rows.
    void add() {
        constexpr std::size_t tooMany = LevelBuilder::maxObjects + 1; // The builder says so.
        const bool downward = _role == Role::Ladder || _role == Role::Water;
        Runs runs(downward);
        std::size_t shaped = 0;
        for (std::size_t i = 0; i < _grid.cells.size() && runs.all.size() + shaped < tooMany; ++i) {
            const std::size_t column = downward ? i / _grid.rows : i % _grid.columns;
            const std::size_t row = downward ? i % _grid.rows : i / _grid.columns;
            // Of a thick ledge only the top can be stood on.
            const bool isBuried =
                _emitter.isForeign() && _role == Role::OneWay && hasRole(column, row - 1) &&
                _emitter.shapes.formOf(_grid.at(column, row - 1).id).kind == TileForm::Kind::Block;
            if (!hasRole(column, row) || isBuried) {
                continue;
            }
            for (const Polygon& outline : outlinesAt(column, row)) {
                if (isBox(outline)) {
                    runs.offer(RectF::covering(outline));
                } else {
                    ++shaped;
                    addEntity(_emitter.area(_role, outline));
                }
            }
        }
        for (const RectF& run : _role == Role::Water ? sideBySide(runs.all) : runs.all) {
            addEntity(_emitter.area(_role, RotatedRectF{run.center(), run.size()}));
        }
    }

private:
    static std::vector<RectF> sideBySide(std::vector<RectF> columns) {
        std::ranges::stable_sort(columns, {},
                                 [](const RectF& each) { return std::lround(100 * each.max.y); });
        Runs pools(false);
        for (const RectF& each : columns) {
            pools.offer(each);
        }
        return pools.all;
    }

    bool hasRole(std::size_t column, std::size_t row) const {
        return row < _grid.rows && _grid.at(column, row).id != 0 &&
               _roles.at(_grid.at(column, row).id) == _role;
    }

    void addEntity(LevelObject entity) {
        if (!_layer.visible && !isKillZone(_layer)) {
            _emitter.showIfUnpainted(entity);
        }
        _emitter.add(std::move(entity), _layer.place);
    }

    /// Before any flip, from (0, 0) at the tile's lower left to (1, 1). None for all of it.
    const std::vector<Polygon>& shapesOf(std::uint32_t id) {
        const auto [known, isNew] = _shapes.try_emplace(id);
        const Tile* tile = _emitter.map.tile(id);
        const bool isPlainBlock = _emitter.shapes.formOf(id).kind == TileForm::Kind::Block &&
                                  (tile == nullptr || tile->shapes.empty());
        if (isNew && _role != Role::Ladder && _role != Role::Water && !isPlainBlock) {
            known->second = _emitter.shapes.shapesOf(id, _role);
        }
        if (isNew && _role == Role::Hazard && known->second.empty() &&
            (mentions(_layer, {"spike"}) || (tile != nullptr && mentions(*tile, {"spike"})))) {
            _shapelessSpikes.insert(id);
        }
        return known->second;
    }

    /// In the world.
    std::vector<Polygon> outlinesAt(std::size_t column, std::size_t row) {
        const Cell cell = _grid.at(column, row);
        std::vector<Polygon> outlines = shapesOf(cell.id);
        for (Polygon& outline : outlines) {
            std::ranges::transform(outline, outline.begin(),
                                   [&](Vec2 point) { return flipped(point, cell.flips); });
        }
        if (outlines.empty()) {
            const RectF share = _shapelessSpikes.contains(cell.id)
                                    ? areaOfSpikes(_grid, _roles, column, row)
                                    : RectF{{0, 0}, {1, 1}};
            outlines = {
                {share.min, {share.max.x, share.min.y}, share.max, {share.min.x, share.max.y}}};
        }
        const RectF area = _emitter.map.areaOfTile(cell.id, _layer.cell);
        const Vec2 size = (cell.flips & Cutout::FlipDiagonal) != 0
                              ? Vec2{area.size().y, area.size().x}
                              : area.size();
        for (Polygon& outline : outlines) {
            for (Vec2& point : outline) {
                point = _emitter.toWorld.point(_layer.cornerOfCell(column, row + 1) +
                                               scaled(area.min + scaled(point, size), {1, -1}));
            }
        }
        return outlines;
    }

    Emitter& _emitter;
    const Layer& _layer;
    const TileGrid& _grid;
    const TileRoles& _roles;
    Role _role;
    std::map<std::uint32_t, std::vector<Polygon>> _shapes;
    std::set<std::uint32_t> _shapelessSpikes;
};

/// A slope that has only a name leans on the ground beside it.
void turnNamedSlopes(TileGrid& grid, const TileShapes& shapes) {
    const auto isFilled = [&](std::size_t column, std::size_t row) {
        return column < grid.columns && row < grid.rows &&
               grid.at(column, row).id != 0; // -1 wraps.
    };
    for (std::size_t i = 0; i < grid.cells.size(); ++i) {
        const std::size_t column = i % grid.columns;
        const std::size_t row = i / grid.columns;
        if (Cell& cell = grid.cells[i]; cell.id != 0 && shapes.isSlopeByName(cell.id)) {
            const bool fallsRight = isFilled(column - 1, row) && !isFilled(column + 1, row);
            const bool hangs = isFilled(column, row - 1) && !isFilled(column, row + 1);
            cell = Cell::of(cell.id, (fallsRight ? unsigned{Cutout::FlipX} : 0U) |
                                         (hangs ? unsigned{Cutout::FlipY} : 0U));
        }
    }
}

} // namespace

void addTileLayer(Emitter& emitter, TileGrid grid, const TileRoles& roles) {
    const auto has = [&](Role role) {
        return std::ranges::any_of(roles, [&](const auto& tile) { return tile.second == role; });
    };
    for (const Role role : {Role::Hazard, Role::OneWay, Role::Ladder, Role::Water}) {
        if (has(role)) {
            TileAreas(emitter, grid, roles, role).add();
        }
    }
    if (std::ranges::any_of(
            roles, [&](const auto& tile) { return emitter.shapes.isSlopeByName(tile.first); })) {
        turnNamedSlopes(grid, emitter.shapes);
    }
    // Where only some tiles collide, one entity shows them all and a hidden one has those that do.
    const bool isVisible = emitter.layer().visible;
    const bool isAllSolid = std::ranges::all_of(
        grid.cells, [&](Cell cell) { return cell.id == 0 || roles.at(cell.id) == Role::Solid; });
    if (isVisible) {
        emitter.addGrid(grid, isAllSolid, true);
    }
    if (has(Role::Solid) && !(isVisible && isAllSolid)) {
        std::ranges::replace_if(
            grid.cells, [&](Cell cell) { return cell.id != 0 && roles.at(cell.id) != Role::Solid; },
            Cell{});
        emitter.addGrid(grid, true, false);
    }
}

} // namespace cogwick::maps

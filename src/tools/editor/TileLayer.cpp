#include "tools/editor/TileLayer.h"

#include <algorithm>
#include <utility>

namespace cogwick {

bool TileLayer::isOne(const EntitySchema& schema) {
    const LevelObject object(schema);
    return object.spec("rows") != nullptr && object.spec("rows")->kind == FieldKind::TileRows &&
           object.has("rows") && object.has("size") && object.has("flip");
}

TileLayer::TileLayer(const LevelObject& object) : _origin(object.rect().bounds().min) {
    const auto& rows = object.get<std::vector<std::string>>("rows");
    if (const std::size_t cells = cellCount(rows); cells > 0 && cells <= maxTiles) {
        _grid = TileGrid::parse(rows);
        _cellSize = {object.rect().size.x / static_cast<float>(_grid.columns),
                     object.rect().size.y / static_cast<float>(_grid.rows)};
    }
}

CellIndex TileLayer::indexAt(Vec2 point) const {
    const auto whole = [](float cells) {
        return static_cast<int>(std::clamp(std::floor(cells), -1e6F, 1e6F));
    };
    return {whole((point.x - _origin.x) / _cellSize.x), whole((point.y - _origin.y) / _cellSize.y)};
}

RectF TileLayer::areaOf(CellIndex index) const {
    const Vec2 corner =
        _origin +
        scaled({static_cast<float>(index.column), static_cast<float>(index.row)}, _cellSize);
    return {corner, corner + _cellSize};
}

bool TileLayer::contains(CellIndex index) const {
    return index.column >= _first.column && index.row >= _first.row &&
           index.column - _first.column < static_cast<int>(_grid.columns) &&
           index.row - _first.row < static_cast<int>(_grid.rows);
}

std::size_t TileLayer::offsetOf(CellIndex index) const {
    const std::size_t fromTop = _grid.rows - 1 - static_cast<std::size_t>(index.row - _first.row);
    return fromTop * _grid.columns + static_cast<std::size_t>(index.column - _first.column);
}

Cell TileLayer::at(CellIndex index) const {
    return contains(index) ? _grid.cells[offsetOf(index)] : Cell{};
}

std::vector<CellIndex> TileLayer::regionAt(CellIndex start) const {
    std::vector<CellIndex> region;
    std::vector<bool> isTaken(_grid.cells.size());
    const auto take = [&](CellIndex index) {
        if (contains(index) && !isTaken[offsetOf(index)] && at(index) == at(start)) {
            isTaken[offsetOf(index)] = true;
            region.push_back(index);
        }
    };
    take(start);
    for (std::size_t next = 0; next < region.size();) { // It grows meanwhile.
        const auto [column, row] = region[next++];
        for (const CellIndex beside : {CellIndex{column - 1, row},
                                       {column + 1, row},
                                       {column, row - 1},
                                       {column, row + 1}}) {
            take(beside);
        }
    }
    return region;
}

bool TileLayer::paint(const std::vector<CellIndex>& cells, Cell cell) {
    constexpr std::size_t mostCellsToGrowTo = 1'000'000;
    if (cells.empty()) {
        return true;
    }
    CellIndex low = _grid.cells.empty() ? cells.front() : _first;
    CellIndex end{low.column + static_cast<int>(_grid.columns),
                  low.row + static_cast<int>(_grid.rows)};
    for (const CellIndex index : cell.id != 0 ? cells : std::vector<CellIndex>()) {
        low = {std::min(low.column, index.column), std::min(low.row, index.row)};
        end = {std::max(end.column, index.column + 1), std::max(end.row, index.row + 1)};
    }
    const std::int64_t count = std::int64_t{end.column - low.column} * (end.row - low.row);
    if (std::cmp_greater(count, std::max(mostCellsToGrowTo, _grid.cells.size()))) {
        return false;
    }
    const TileLayer before = *this;
    _first = low;
    _grid = {static_cast<std::size_t>(end.column - low.column),
             static_cast<std::size_t>(end.row - low.row),
             std::vector<Cell>(static_cast<std::size_t>(count))};
    for (int row = low.row; row < end.row; ++row) {
        for (int column = low.column; column < end.column; ++column) {
            _grid.cells[offsetOf({column, row})] = before.at({column, row});
        }
    }
    for (const CellIndex index : cells) {
        if (contains(index)) {
            _grid.cells[offsetOf(index)] = cell;
        }
    }
    return true;
}

void TileLayer::writeTo(LevelDocument& document, std::size_t index) const {
    const Vec2 size =
        scaled({static_cast<float>(_grid.columns), static_cast<float>(_grid.rows)}, _cellSize);
    edits::put(document, index, "position", areaOf(_first).min + size / 2);
    edits::put(document, index, "size", size);
    edits::put(document, index, "rows", _grid.toRows());
}

} // namespace cogwick

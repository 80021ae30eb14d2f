#pragma once

#include "level/TileGrid.h"
#include "tools/editor/Edits.h"

namespace cogwick {

/// A cell of a layer, from its lower left. It may lie outside.
struct CellIndex {
    int column = 0;
    int row = 0;

    auto operator<=>(const CellIndex&) const = default;
};

/// A Tiles object as a sheet without edges: it grows to hold what is painted.
class TileLayer {
public:
    /// Whether objects of that type can be painted on.
    static bool isOne(const EntitySchema& schema);

    /// An empty one of 1 m cells, in line with the grid.
    TileLayer() = default;
    explicit TileLayer(const LevelObject& object);

    CellIndex indexAt(Vec2 point) const;
    RectF areaOf(CellIndex index) const;
    Cell at(CellIndex index) const;
    /// The cells that are joined to that one and show the same, as far as the layer reaches.
    std::vector<CellIndex> regionAt(CellIndex start) const;

    /// False if it would grow past what can be painted by hand, and then nothing changes.
    bool paint(const std::vector<CellIndex>& cells, Cell cell);
    void writeTo(LevelDocument& document, std::size_t index) const;

private:
    bool contains(CellIndex index) const;
    std::size_t offsetOf(CellIndex index) const;

    TileGrid _grid;
    CellIndex _first; ///< The lower left of the grid.
    Vec2 _origin;     ///< The lower left of cell (0, 0).
    Vec2 _cellSize{1, 1};
};

} // namespace cogwick

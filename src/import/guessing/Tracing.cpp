#include "import/guessing/Tracing.h"

#include "import/guessing/Paint.h"

#include <algorithm>

namespace cogwick::maps {

Tracing::Tracing(const Map& map, const std::vector<const Layer*>& collisions) {
    constexpr std::size_t mostShapes = 5000;
    for (const Layer* layer : collisions) {
        if (layer->kind == Layer::Kind::Tiles) {
            _grids.push_back(layer);
        }
        for (const Object& object : layer->objects) {
            if (const RectF bounds = map.rectOf(object).bounds(); _shapes.size() < mostShapes) {
                _shapes.push_back(
                    RectF{bounds.min + layer->offset, bounds.max + layer->offset}.grown(map.cell.y /
                                                                                        2));
            }
        }
    }
}

bool Tracing::follows(const Layer& layer) const {
    constexpr std::size_t mostSamples = 50;
    const TileGrid& grid = layer.grid;
    std::vector<Vec2> tops;
    for (std::size_t i = grid.columns;
         i < grid.cells.size() && !(_grids.empty() && _shapes.empty()); ++i) {
        if (grid.cells[i].id != 0 && grid.cells[i - grid.columns].id == 0) {
            tops.push_back(layer.cornerOfCell(i % grid.columns, i / grid.columns) + layer.cell / 2);
        }
    }
    int balance = 0;
    for (std::size_t i = 0; i < tops.size(); i += tops.size() / mostSamples + 1) {
        const auto hasIt = [&](const RectF& shape) { return shape.contains(tops[i]); };
        balance += isPainted(tops[i], _grids) || std::ranges::any_of(_shapes, hasIt) ? 1 : -1;
    }
    return balance > 0;
}

} // namespace cogwick::maps

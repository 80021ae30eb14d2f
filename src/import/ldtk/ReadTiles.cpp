#include "import/ldtk/ReadTiles.h"

#include "core/PlainText.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick::ldtk {
namespace {

/// Lays tiles in the order in which they are drawn, each on top of those in its cell.
class TileStacks {
public:
    TileStacks(const Node& instance, const Layer& blank, const maps::Tileset& tileset, Vec2 size,
               float scale, maps::Allowance& allowance)
        : _instance(instance), _blank(blank), _tileset(tileset), _scale(scale),
          _allowance(allowance), _cells{std::ceil(size.x / tileset.tileSize.x),
                                        std::ceil(size.y / tileset.tileSize.y)} {
        _blank.cell = tileset.tileSize * scale;
        _allowance.takeCells(instance, _cells.x, _cells.y);
        _heights.resize(columns() * rows());
    }

    void add(const Node& tile) {
        const std::vector<float> px = tile.numbers("px", 2);
        const Vec2 at = Vec2{px[0], px[1]} / _tileset.tileSize.x; // In cells.
        const Vec2 nearest{std::clamp(std::round(at.x), 0.0F, _cells.x - 1),
                           std::clamp(std::round(at.y), 0.0F, _cells.y - 1)};
        const auto column = static_cast<std::size_t>(nearest.x);
        const auto row = static_cast<std::size_t>(nearest.y);
        const Cell cell = Cell::of(idOf(tile), tile.whole("f") & (Cutout::FlipX | Cutout::FlipY));
        const float opacity = tile.real("a", 1);
        std::size_t& height = _heights[row * columns() + column];
        if (at == nearest && opacity >= 1) {
            gridAt(height++).at(column, row) = cell;
            return;
        }
        _allowance.takeObject(tile);
        // The objects of a height are drawn over its grid.
        _loose[std::max<std::size_t>(height, 1) - 1].push_back(
            {.position = Vec2{px[0], px[1]} * _scale,
             .size = _blank.cell,
             .tile = cell,
             .opacity = opacity,
             .place = _blank.place});
        height = std::max<std::size_t>(height, 1);
    }

    std::vector<Layer> takeLayers() {
        std::vector<Layer> layers;
        for (std::size_t height = 0; height < std::max<std::size_t>(_grids.size(), 1); ++height) {
            if (_grids.contains(height)) {
                layers.emplace_back(_blank).grid = std::move(_grids.at(height));
            }
            if (_loose.contains(height)) {
                layers.emplace_back(_blank).objects = std::move(_loose.at(height));
                layers.back().kind = Layer::Kind::Objects;
            }
        }
        return layers;
    }

private:
    std::size_t columns() const { return static_cast<std::size_t>(_cells.x); }
    std::size_t rows() const { return static_cast<std::size_t>(_cells.y); }

    TileGrid& gridAt(std::size_t height) {
        if (!_grids.contains(height)) {
            _allowance.takeCells(_instance, _grids.empty() ? 0 : _cells.x,
                                 _grids.empty() ? 0 : _cells.y);
            _grids[height] = {columns(), rows(), std::vector<Cell>(_heights.size())};
        }
        return _grids.at(height);
    }

    /// By its place in the sheet, which every version of LDtk gives.
    std::uint32_t idOf(const Node& tile) const {
        const std::vector<float> source = tile.numbers("src", 2);
        const auto index = [&](float pixel) {
            return std::round(double{pixel - _tileset.margin} /
                              (_tileset.tileSize.x + _tileset.spacing));
        };
        const double id = index(source[1]) * _tileset.columns + index(source[0]);
        if (id < 0 || id >= _tileset.count) {
            tile.warn("a tile lies outside its tileset, so the nearest is shown");
        }
        return _tileset.first +
               static_cast<std::uint32_t>(std::clamp(id, 0.0, _tileset.count - 1.0));
    }

    const Node& _instance;
    Layer _blank;
    const maps::Tileset& _tileset;
    float _scale;
    maps::Allowance& _allowance;
    Vec2 _cells;
    std::vector<std::size_t> _heights;
    // By height.
    std::map<std::size_t, TileGrid> _grids;
    std::map<std::size_t, std::vector<Object>> _loose;
};

} // namespace

std::vector<Layer> readTiles(const Node& instance, const Layer& blank, Vec2 size, float scale,
                             const Definitions& defs, maps::Allowance& allowance) {
    const Definitions::Sheet sheet = defs.sheet(instance.whole("__tilesetDefUid"));
    std::optional<TileStacks> stacks;
    const auto add = [&](const Node& tile) {
        if (sheet.tileset == nullptr) {
            instance.warn(fmt::format(
                "the tiles of the layer {} are left out, since their tileset has no image file",
                inQuotes(blank.name)));
            return;
        }
        if (!stacks) {
            stacks.emplace(instance, blank, *sheet.tileset, size, scale, allowance);
        }
        stacks->add(tile);
    };
    instance.forEach("autoLayerTiles", add);
    instance.forEach("gridTiles", add);
    return stacks ? stacks->takeLayers() : std::vector<Layer>();
}

Layer readValues(const Node& instance, const Layer& blank, Definitions& defs,
                 maps::Allowance& allowance) {
    Layer layer = blank;
    layer.use = Layer::Use::Marks;
    TileGrid& grid = layer.grid;
    grid = {instance.whole("__cWid"), instance.whole("__cHei"), {}};
    allowance.takeCells(instance, instance.number("__cWid"), instance.number("__cHei"));
    grid.cells.resize(grid.columns * grid.rows);
    const std::uint32_t uid = instance.whole("layerDefUid");
    const auto set = [&](const Node& at, std::size_t index, double value) {
        if (index >= grid.cells.size() || value < 0 || value > Cell::maxId) {
            at.fail(
                fmt::format("expected an IntGrid value from 0 up, in one of the layer's {} cells",
                            grid.cells.size()));
        }
        if (value >= 1) {
            grid.cells[index] =
                Cell::of(defs.tileOfValue(uid, static_cast<std::uint32_t>(value)), 0);
        }
    };
    std::size_t count = 0;
    instance.forEach("intGridCsv", [&](const Node& value) {
        set(value, count++, value.json()->kind() == JsonKind::Number ? value.json()->number() : -1);
    });
    if (count == 0) { // Before LDtk 0.8, values were listed by cell, and counted from 0.
        instance.forEach("intGrid", [&](const Node& entry) {
            set(entry, entry.whole("coordId"), entry.number("v") + 1);
        });
    } else if (count < grid.cells.size()) {
        instance.fail(fmt::format("its __cWid and __cHei call for {} values, found {}",
                                  grid.cells.size(), count));
    }
    return layer;
}

} // namespace cogwick::ldtk

#include "import/guessing/Paint.h"

#include "import/guessing/Words.h"

#include <algorithm>

namespace cogwick::maps {

bool canPaint(const Layer& layer, const Map& map) {
    const auto first =
        std::ranges::find_if(layer.grid.cells, [](Cell cell) { return cell.id != 0; });
    const Tileset* tileset = first != layer.grid.cells.end() ? map.tilesetOf(first->id) : nullptr;
    const bool isPlaceholder =
        tileset != nullptr && tileset->image.exists() && tileset->image.size == Vec2{};
    return tileset != nullptr && !isPlaceholder && layer.visible && layer.tint.a > 0 &&
           layer.parallax == Vec2{1, 1};
}

bool isPainted(Vec2 pixel, std::span<const Layer* const> layers) {
    return std::ranges::any_of(layers,
                               [&](const Layer* layer) { return layer->cellAt(pixel).id != 0; });
}

float sharePainted(const Layer& layer, std::span<const Layer* const> others) {
    constexpr std::size_t mostSamples = 1000;
    const std::size_t filled =
        layer.grid.cells.size() -
        static_cast<std::size_t>(std::ranges::count(layer.grid.cells, Cell{}));
    const std::size_t stride = filled / mostSamples + 1;
    float samples = 0;
    float painted = 0;
    for (std::size_t i = 0, seen = 0; i < layer.grid.cells.size(); ++i) {
        if (layer.grid.cells[i].id != 0 && seen++ % stride == 0) {
            const Vec2 corner = layer.cornerOfCell(i % layer.grid.columns, i / layer.grid.columns);
            samples += 1;
            painted += isPainted(corner + layer.cell / 2, others) ? 1.0F : 0.0F;
        }
    }
    return samples > 0 ? painted / samples : 1;
}

Paint::Paint(const Map& map) : _map(map) {
    std::vector<const Layer*> backdrops;
    for (const Layer& layer : map.layers) {
        // A backdrop that is mostly empty has towers and trees, which may be what is stood on.
        const std::ptrdiff_t empty = std::ranges::count(layer.grid.cells, Cell{});
        const bool isWallpaper = isBackdrop(layer) ? empty * 3 < 2 * std::ssize(layer.grid.cells)
                                                   : empty * 20 < std::ssize(layer.grid.cells);
        if (canPaint(layer, map)) {
            (isWallpaper ? backdrops : _layers).push_back(&layer);
        }
        const auto hasTile = [](const Object& object) { return object.tile.id != 0; };
        _hasPictures =
            _hasPictures || layer.image.exists() || std::ranges::any_of(layer.objects, hasTile);
    }
    if (_layers.empty()) { // Then the game is painted in those, whatever they are called.
        _layers = backdrops;
    }
}

bool Paint::shows(Vec2 pixel) const {
    return _layers.empty() ? _hasPictures
                           : hasTileOver(pixel) || hasTileOver(pixel + Vec2{0, _map.cell.y / 3});
}

// A large tile grows up and to the right from its cell.
bool Paint::hasTileOver(Vec2 pixel) const {
    constexpr int reach = 3; // cells
    for (const Layer* layer : _layers) {
        for (int i = 0; i < reach * reach; ++i) {
            const int rows = i / reach;
            const Vec2 back =
                scaled({static_cast<float>(i % reach), static_cast<float>(rows)}, layer->cell);
            const std::uint32_t id = layer->cellAt(pixel + Vec2{-back.x, back.y}).id;
            const Vec2 size = id != 0 ? _map.areaOfTile(id, layer->cell).size() : Vec2{};
            if (size.x > back.x && size.y > back.y) {
                return true;
            }
        }
    }
    return false;
}

} // namespace cogwick::maps

#include "import/map/Map.h"

#include "core/PlainText.h"

#include <algorithm>
#include <cmath>

namespace cogwick::maps {

const Property* Labels::find(std::string_view property) const {
    const auto found = std::ranges::find_if(
        properties, [&](const Property& each) { return sameWord(each.name, property); });
    return found != properties.end() ? &*found : nullptr;
}

void Labels::inherit(const Labels& other) {
    type = type.empty() ? other.type : type;
    for (const Property& property : other.properties) {
        if (find(property.name) == nullptr) {
            properties.push_back(property);
        }
    }
}

Polygon Object::outline() const {
    constexpr int ellipseSides = 24;
    Polygon ring = points;
    if (tile.id == 0 && size.x * size.y > 0 && shape == Shape::Rectangle) {
        ring = {{}, {size.x, 0}, size, {0, size.y}};
    }
    for (int i = 0; i < ellipseSides && size.x * size.y > 0 && shape == Shape::Ellipse; ++i) {
        ring.push_back(scaled(
            Vec2{1, 1} + rotated({1, 0}, 2 * pi * static_cast<float>(i) / ellipseSides), size / 2));
    }
    std::ranges::transform(ring, ring.begin(), [this](Vec2 point) { return placed(point); });
    return ring;
}

Vec2 Map::cornerOfCell(std::size_t column, std::size_t row) const {
    return scaled({static_cast<float>(column), static_cast<float>(row)}, cell);
}

const Tileset* Map::tilesetOf(std::uint32_t id) const {
    const auto later = tilesets.upper_bound(id);
    return later != tilesets.begin() ? &std::prev(later)->second : nullptr;
}

const Tile* Map::tile(std::uint32_t id) const {
    const Tileset* tileset = tilesetOf(id);
    if (tileset == nullptr) {
        return nullptr;
    }
    const auto found = tileset->tiles.find(id - tileset->first);
    return found != tileset->tiles.end() ? &found->second : nullptr;
}

Vec2 Map::sizeOfTile(std::uint32_t id) const {
    const Tile* own = tile(id);
    Vec2 known{};
    if (own != nullptr && !own->image.path.empty()) {
        known = own->part.size();
    } else if (const Tileset* tileset = tilesetOf(id)) {
        known = tileset->tileSize;
    }
    return known.x >= 1 && known.y >= 1 ? known : cell;
}

std::vector<Polygon> Map::unitShapesOf(std::uint32_t id) const {
    constexpr float lineDepth = 0.15F; // of the tile
    const auto snapped = [](float share) {
        // Shapes drawn by hand miss the tile's edge by a little, which would leave steps and
        // cracks.
        constexpr float slack = 0.03F;
        share = std::abs(share - std::round(share)) < slack ? std::round(share) : share;
        return std::clamp(std::round(share * 1e4F) / 1e4F, -8.0F, 8.0F) + 0.0F;
    };
    const Vec2 pixels = sizeOfTile(id);
    std::vector<Polygon> shapes;
    for (const Object& shape : tile(id) != nullptr ? tile(id)->shapes : std::span<const Object>()) {
        Polygon ring = shape.outline();
        if (ring.size() == 2) { // A line has no inside to collide with, so it becomes a strip.
            const Vec2 down =
                std::abs(ring[1].x - ring[0].x) < 1 ? Vec2{pixels.x, 0} : Vec2{0, pixels.y};
            ring.insert(ring.end(), {ring[1] + down * lineDepth, ring[0] + down * lineDepth});
        }
        for (Vec2& point : ring) {
            point = {snapped(point.x / pixels.x), snapped(1 - point.y / pixels.y)};
        }
        if (ring.size() > 2) {
            shapes.push_back(std::move(ring));
        }
    }
    return shapes;
}

} // namespace cogwick::maps

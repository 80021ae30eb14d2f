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
    constexpr int roundSides = 24;
    Polygon ring = points;
    const bool hasArea = tile.id == 0 && size.x * size.y > 0;
    if (hasArea && shape == Shape::Rectangle) {
        ring = {{}, {size.x, 0}, size, {0, size.y}};
    }
    // A capsule is a circle whose quarters are drawn apart.
    const Vec2 radii =
        shape == Shape::Capsule ? Vec2{1, 1} * (std::min(size.x, size.y) / 2) : size / 2;
    for (int i = 0;
         i < roundSides && hasArea && (shape == Shape::Ellipse || shape == Shape::Capsule); ++i) {
        constexpr int quarter = roundSides / 4;
        constexpr std::array<Vec2, 4> quarters{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
        const Vec2 center =
            size / 2 + scaled(size / 2 - radii, quarters.at(static_cast<std::size_t>(i / quarter)));
        for (const int step : {i, i + 1}) {
            const Vec2 point =
                center +
                scaled(rotated({1, 0}, 2 * pi * static_cast<float>(step) / roundSides), radii);
            if (ring.empty() ||
                std::min(length(point - ring.back()), length(point - ring.front())) > 0.01F) {
                ring.push_back(point);
            }
        }
    }
    std::ranges::transform(ring, ring.begin(), [this](Vec2 point) { return placed(point); });
    return ring;
}

RectF fitInside(Vec2 size, Vec2 proportions, Vec2 pivot) {
    const Vec2 ratios{proportions.x / size.x, proportions.y / size.y};
    const Vec2 share = ratios / std::max(ratios.x, ratios.y);
    const Vec2 corner = scaled(Vec2{1, 1} - share, pivot);
    return isFinite(share) ? RectF{corner, corner + share} : RectF{{0, 0}, {1, 1}};
}

Vec2 Layer::cornerOfCell(std::size_t column, std::size_t row) const {
    return offset + scaled({static_cast<float>(column), static_cast<float>(row)}, cell);
}

Cell Layer::cellAt(Vec2 pixel) const {
    const Vec2 at{(pixel.x - offset.x) / cell.x, (pixel.y - offset.y) / cell.y};
    const bool isInside = at.x >= 0 && at.y >= 0 && at.x < static_cast<float>(grid.columns) &&
                          at.y < static_cast<float>(grid.rows);
    return isInside ? grid.at(static_cast<std::size_t>(at.x), static_cast<std::size_t>(at.y))
                    : Cell{};
}

RotatedRectF Map::rectOf(const Object& object) const {
    if (!object.points.empty()) {
        const RectF bounds = RectF::covering(object.outline());
        return {bounds.center(), bounds.size()};
    }
    Vec2 center = object.size / 2;
    if (const Tileset* tileset = tilesetOf(object.tile.id)) {
        const Vec2 own = sizeOfTile(object.tile.id);
        center +=
            scaled(Vec2{tileset->offset.x / own.x, tileset->offset.y / own.y} - tileset->anchor,
                   object.size);
    }
    return {object.placed(center), object.size, toRadians(object.rotation)};
}

RotatedRectF Map::pictureOf(const Object& object) const {
    const RotatedRectF whole = rectOf(object);
    return {whole.toWorld(scaled(object.picture.center() - Vec2{0.5F, 0.5F}, whole.size)),
            scaled(object.picture.size(), whole.size), whole.angle};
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
    if (own != nullptr && own->image.exists()) {
        known = own->part.size();
    } else if (const Tileset* tileset = tilesetOf(id)) {
        known = tileset->tileSize;
    }
    return known.x >= 1 && known.y >= 1 ? known : cell;
}

RectF Map::areaOfTile(std::uint32_t id, Vec2 cellSize) const {
    const Tileset* tileset = tilesetOf(id);
    if (tileset == nullptr) {
        return {{}, cellSize};
    }
    const Vec2 own = sizeOfTile(id);
    RectF area{{}, tileset->fitsGrid ? cellSize : own};
    if (tileset->fitsGrid && tileset->keepsProportions) {
        const RectF share = fitInside(cellSize, own, {0.5F, 0.5F});
        area = {scaled(share.min, cellSize), scaled(share.max, cellSize)};
    }
    const Vec2 shift = scaled(tileset->offset, {area.size().x / own.x, -area.size().y / own.y});
    return {area.min + shift, area.max + shift};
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

#include "import/emitting/UsedTiles.h"

#include "import/map/EntityFields.h"
#include "import/map/MapToWorld.h"

#include <algorithm>

namespace cogwick::maps {

/// A tile with an image of its own becomes a sheet of one.
void UsedTiles::addSheet(std::uint32_t id) {
    const Tileset* tileset = _map.tilesetOf(id);
    const Tile* tile = _map.tile(id);
    const bool hasOwnImage = tile != nullptr && tile->image.exists();
    if (tileset == nullptr || (!hasOwnImage && tileset->image.path.empty()) ||
        !_sheets.insert(hasOwnImage ? id : tileset->first).second) {
        return;
    }
    FieldValues sheet(tilesetFields());
    const auto setUnlessDefault = [&](std::string_view key, const FieldValue& value) {
        if (!sheet.has(key) || *sheet.find(key) != value) {
            sheet.set(key, value);
        }
    };
    const Image& image = hasOwnImage ? tile->image : tileset->image;
    const Vec2 size = _map.sizeOfTile(id);
    const auto inCells = [&](Vec2 pixels) {
        return tidy({pixels.x / _map.cell.x, pixels.y / _map.cell.y});
    };
    sheet.set("first", static_cast<double>(hasOwnImage ? id : tileset->first));
    sheet.set(image.color ? "color" : "image", image.color ? toText(*image.color) : image.path);
    if (!hasOwnImage || (tile->part.size() != image.size && image.size != Vec2{})) {
        sheet.set("tileSize", size);
    }
    setUnlessDefault("columns", static_cast<double>(hasOwnImage ? 1 : tileset->columns));
    setUnlessDefault("count", static_cast<double>(hasOwnImage ? 1 : tileset->count));
    setUnlessDefault("margin", hasOwnImage ? tile->part.min : Vec2{1, 1} * tileset->margin);
    setUnlessDefault("spacing", Vec2{1, 1} * (hasOwnImage ? 0 : tileset->spacing));
    const RectF area = _map.areaOfTile(id, _map.cell);
    setUnlessDefault("span", inCells(area.size()));
    setUnlessDefault("offset", inCells(area.min));
    if (image.transparent) {
        sheet.set("transparent", toText(*image.transparent));
    }
    if (checkRanges(sheet, tileset->place, _builder.problems())) {
        _builder.addTileset(std::move(sheet), tileset->place);
    }
}

void UsedTiles::addTile(std::uint32_t id, std::string_view key, Polygon points) {
    FieldValues tile(tileFields());
    tile.set("id", static_cast<double>(id));
    tile.set(key, std::move(points));
    if (const Place& place = _map.tilesetOf(id)->place;
        checkRanges(tile, place, _builder.problems())) {
        _builder.addTile(std::move(tile), place);
    }
}

void UsedTiles::show(std::uint32_t id) {
    if (!_shown.insert(id).second) {
        return;
    }
    addSheet(id);
    Polygon frames = _map.tile(id) != nullptr ? _map.tile(id)->frames : Polygon();
    for (Vec2& frame : frames) {
        frame.x += static_cast<float>(_map.tilesetOf(id)->first);
        addSheet(static_cast<std::uint32_t>(std::min(frame.x, static_cast<float>(maxTiles))));
    }
    if (!frames.empty()) {
        addTile(id, "frames", std::move(frames));
    }
}

std::uint32_t UsedTiles::showWhole(const Image& image, const Place& place) {
    const std::uint32_t id = Cell::maxId - _wholeImages++; // Far from those of any tileset.
    FieldValues sheet(tilesetFields());
    sheet.set("first", static_cast<double>(id));
    sheet.set("image", image.path);
    if (image.transparent) {
        sheet.set("transparent", toText(*image.transparent));
    }
    _builder.addTileset(std::move(sheet), place);
    return id;
}

void UsedTiles::collide(std::uint32_t id) {
    if (!_colliding.insert(id).second) {
        return;
    }
    const std::vector<Polygon> shapes = _shapes.shapesOf(id, Role::Solid);
    // Whole cells are far cheaper to merge than shapes that happen to fill them.
    const bool fillsItsCell =
        shapes.size() == 1 && _map.areaOfTile(id, _map.cell).max == _map.cell &&
        _map.areaOfTile(id, _map.cell).min == Vec2{} &&
        std::ranges::is_permutation(shapes.front(), Polygon{{0, 0}, {1, 0}, {1, 1}, {0, 1}});
    for (const Polygon& shape : fillsItsCell ? std::span<const Polygon>() : shapes) {
        addSheet(id);
        addTile(id, "shape", shape);
    }
}

} // namespace cogwick::maps

#include "import/emitting/Emitter.h"

#include "import/map/EntityFields.h"
#include "import/map/StandIns.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace cogwick::maps {

bool isBox(const Polygon& outline) {
    constexpr float slack = 0.002F;
    const RectF box = RectF::covering(outline);
    return outline.size() == 4 && std::ranges::all_of(outline, [&](Vec2 point) {
               return std::min(point.x - box.min.x, box.max.x - point.x) < slack &&
                      std::min(point.y - box.min.y, box.max.y - point.y) < slack;
           });
}

Emitter::Emitter(const Map& ofMap, const MapToWorld& scale, TileShapes& tileShapes, bool isForeign,
                 LevelBuilder& builder)
    : map(ofMap), toWorld(scale), shapes(tileShapes), _isForeign(isForeign), _builder(builder),
      _usedTiles(ofMap, tileShapes, builder), _paint(ofMap) {}

void Emitter::beginLayer(const Layer& layer, int depth) {
    _layer = &layer;
    _depth = depth;
}

std::string Emitter::giveName(LevelObject& entity) {
    std::string name = fmt::format("{} ~{}", entity.type(), ++_namesGiven);
    entity.set("name", name);
    return name;
}

void Emitter::add(LevelObject entity, const Place& place) {
    if (!checkRanges(entity, place, _builder.problems())) {
        return;
    }
    // The map's own game put up with such a fault, so here it is a warning and not an error.
    if (const auto fault =
            entity.schema().check != nullptr ? entity.schema().check(entity) : std::nullopt) {
        _builder.problems().warning(place, "it is left out: " + fault->cause);
        return;
    }
    if (entity.type() != "Image" && (entity.type() != "Tiles" || entity.flag("solid"))) {
        _playfield = entity.extent().united(_playfield.value_or(entity.extent()));
    }
    _sketch.add(entity);
    _builder.add(std::move(entity), true, place, [&](std::string_view /*key*/) { return place; });
}

void Emitter::setLook(LevelObject& entity, bool visible, float opacity) const {
    entity.set("layer", static_cast<double>(_depth));
    if (!visible) {
        entity.set("hidden", true);
    } else if (const Color tint = _layer->tint.faded(opacity); tint != Color{}) {
        entity.set("tint", toText(tint));
    }
}

void Emitter::setLayerEffects(LevelObject& entity, bool hasParallax) const {
    if (hasParallax && _layer->parallax != Vec2{1, 1}) {
        entity.set("parallax", tidy(_layer->parallax));
        entity.set("parallaxOrigin", toWorld.point(_layer->parallaxOrigin));
    }
    if (_layer->blend != Blend::Normal) {
        entity.set("blend", std::string(blendNames.at(static_cast<std::size_t>(_layer->blend))));
    }
}

void Emitter::addImageLayer() {
    const Image& image = _layer->image;
    if (image.path.empty() || !_layer->visible) {
        return;
    }
    const Vec2 size = image.size != Vec2{} ? image.size : map.cell * 4; // For a placeholder.
    LevelObject entity = blank("Image");
    fitToRect(entity, {toWorld.point(_layer->offset + size / 2), toWorld.size(size)});
    if (image.transparent) { // Only a tileset can leave a colour out.
        entity.set("tile", static_cast<double>(_usedTiles.showWhole(image, _layer->place)));
    } else {
        entity.set("image", image.path);
    }
    std::vector<std::string> axes;
    if (_layer->repeatsInX) {
        axes.emplace_back("x");
    }
    if (_layer->repeatsInY) {
        axes.emplace_back("y");
    }
    if (!axes.empty()) {
        entity.set("repeat", axes);
    }
    setLook(entity, true);
    setLayerEffects(entity, true);
    add(std::move(entity), _layer->place);
}

void Emitter::addGrid(const TileGrid& grid, bool solid, bool visible) {
    std::size_t left = grid.columns;
    std::size_t right = 0;
    std::size_t top = grid.rows;
    std::size_t bottom = 0;
    Cell last;
    for (std::size_t i = 0; i < grid.cells.size(); ++i) {
        if (const Cell cell = grid.cells[i]; cell.id != 0) {
            left = std::min(left, i % grid.columns);
            right = std::max(right, i % grid.columns + 1);
            top = std::min(top, i / grid.columns);
            bottom = i / grid.columns + 1;
            if (cell != last) {
                if (visible) {
                    _usedTiles.show(cell.id);
                }
                if (solid) {
                    _usedTiles.collide(cell.id);
                }
            }
            last = cell;
        }
    }
    if (right == 0) {
        return;
    }
    TileGrid trimmed{right - left, bottom - top, {}};
    for (std::size_t row = top; row < bottom; ++row) {
        const auto start =
            grid.cells.begin() + static_cast<std::ptrdiff_t>(row * grid.columns + left);
        trimmed.cells.insert(trimmed.cells.end(), start,
                             start + static_cast<std::ptrdiff_t>(trimmed.columns));
    }
    const Vec2 corner = _layer->cornerOfCell(left, top);
    const Vec2 size = _layer->cornerOfCell(right, bottom) - corner;
    LevelObject entity = blank("Tiles");
    fitToRect(entity, {toWorld.point(corner + size / 2), toWorld.size(size)});
    entity.set("rows", trimmed.toRows());
    setLook(entity, visible && _layer->visible);
    if (solid) {
        entity.set("solid", true);
        _sketch.add(std::move(trimmed), toWorld.point(corner),
                    _layer->cell / toWorld.pixelsPerMetre, _builder.artwork());
        for (const Property& property : _layer->properties) {
            if (const FieldSpec* field = entity.spec(property.name);
                field != nullptr && (field->key == "material" || field->key == "friction")) {
                setField(entity, *field, property, _layer->place, _builder.problems());
            }
        }
    }
    setLayerEffects(entity, !solid);
    add(std::move(entity), _layer->place);
}

void Emitter::setTile(LevelObject& entity, const Object& object) {
    _usedTiles.show(object.tile.id);
    entity.set("tile", static_cast<double>(object.tile.id));
    setFlips(entity, object.tile);
}

void Emitter::addPicture(const Object& object, const std::string& mount) {
    constexpr float mostEachWay = 64;
    if (object.tile.id == 0 || !object.visible || !_layer->visible) {
        return;
    }
    const RotatedRectF whole = toWorld.rect(map.pictureOf(object), *_layer);
    const Vec2 copies{std::clamp(object.copies.x, 1.0F, mostEachWay),
                      std::clamp(object.copies.y, 1.0F, mostEachWay)};
    const Vec2 size{whole.size.x / copies.x, whole.size.y / copies.y};
    for (int row = 0;
         row < static_cast<int>(copies.y) && !_builder.problems().isFull(Severity::Error); ++row) {
        for (int column = 0; column < static_cast<int>(copies.x); ++column) {
            const Vec2 middle{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
            LevelObject entity = blank("Image");
            fitToRect(entity,
                      {whole.toWorld(scaled(middle, size) - whole.size / 2), size, whole.angle});
            setTile(entity, object);
            setLook(entity, true, object.opacity);
            setLayerEffects(entity, true);
            if (!mount.empty()) {
                entity.set("mount", mount);
            }
            add(std::move(entity), object.place);
        }
    }
}

void Emitter::addEntity(LevelObject entity, const Object& object) {
    const Tile* tile = map.tile(object.tile.id);
    const bool isMereColour = tile != nullptr && tile->image.color;
    if (object.tile.id != 0 && !isStandIn(map, object.tile.id) && !isMereColour &&
        entity.type() != "Player") {
        setTile(entity, object);
        const RotatedRectF rect = toWorld.rect(map.pictureOf(object), *_layer);
        entity.set("imageSize", rect.size);
        if (const Vec2 offset = tidy(entity.rect().toLocal(rect.center)); offset != Vec2{}) {
            entity.set("imageOffset", offset);
        }
        // Other games hide the layer that says where their sprites go.
        setLook(entity, _isForeign || (object.visible && _layer->visible), object.opacity);
    }
    add(std::move(entity), object.place);
}

LevelObject Emitter::area(Role role, const RotatedRectF& rect) const {
    LevelObject entity = blank(role == Role::Hazard   ? "Spikes"
                               : role == Role::Ladder ? "Ladder"
                               : role == Role::Water  ? "Water"
                                                      : "Block");
    fitToRect(entity, rect);
    if (rect.size == Vec2{} && toWorld.pointsAreFeet) {
        standOn(entity, rect.center);
    }
    entity.set("hidden", true);
    if (role == Role::OneWay) {
        entity.set("oneWay", true);
    }
    return entity;
}

LevelObject Emitter::area(Role role, const Polygon& outline) const {
    const RectF box = RectF::covering(outline);
    LevelObject entity = area(role, RotatedRectF{box.center(), box.size()});
    const auto isOnTop = [&](Vec2 point) { return point.y > box.max.y - 0.1F * box.size().y; };
    if (role == Role::Hazard && !isBox(outline)) {
        LevelObject shaped = entity;
        shaped.set("outline", outline);
        return shaped.schema().check(shaped) ? entity : shaped;
    }
    if (role == Role::Solid ||
        (role == Role::OneWay && std::ranges::count_if(outline, isOnTop) < 2)) {
        entity = blank("Terrain");
        entity.set("points", outline);
        entity.set("closed", true);
        entity.set("hidden", true);
        if (role == Role::OneWay) {
            entity.set("oneWay", true);
        }
    }
    return entity;
}

void Emitter::showIfUnpainted(LevelObject& area) const {
    if (!_isForeign || _paint.shows(toWorld.pixel(area.extent().center()))) {
        return;
    }
    area.set("hidden", false);
    // Our spikes stand in a row, so a tall strip of them is one on its side.
    if (const RotatedRectF rect = area.rect();
        area.type() == "Spikes" && !area.has("outline") && rect.size.y > 1.5F * rect.size.x) {
        fitToRect(area, {rect.center, {rect.size.y, rect.size.x}, rect.angle + pi / 2});
    }
}

} // namespace cogwick::maps

#include "import/emitting/Emitter.h"

#include "import/map/EntityFields.h"
#include "import/map/StandIns.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cogwick::maps {
namespace {

constexpr float lineThickness = 0.1F; // m

Polygon cornersOf(const RotatedRectF& rect) {
    const std::array corners = rect.corners();
    return {corners.begin(), corners.end()};
}

/// Whether `next` begins just where the run ends, and in a row is as tall.
bool continuesRun(const RectF& run, const RectF& next, bool downward) {
    constexpr float slack = 0.01F; // m
    if (downward) {
        return length(Vec2{next.min.x, next.max.y} - run.min) < slack;
    }
    return length(next.min - Vec2{run.max.x, run.min.y}) < slack &&
           std::abs(next.max.y - run.max.y) < slack;
}

} // namespace

void Emitter::beginLayer(const Layer& layer, int depth) {
    _layer = &layer;
    _depth = depth;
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
    noteFootholds(entity);
    _builder.add(std::move(entity), true, place, [&](std::string_view /*key*/) { return place; });
}

void Emitter::noteFootholds(const LevelObject& entity) {
    using enum Footholds::Kind;
    if (entity.type() == "Spikes") {
        _footholds.add(cornersOf(entity.rect()), Hazard);
    } else if (entity.type() == "Block") {
        _footholds.add(cornersOf(entity.rect()), entity.flag("oneWay") ? OneWay : Solid);
    } else if (entity.type() == "Terrain") {
        Polygon outline = entity.points("points");
        if (!entity.flag("closed")) { // An open line is the top of ground that lies below it.
            const float bottom = entity.extent().min.y - 1;
            outline.insert(outline.end(),
                           {{outline.back().x, bottom}, {outline.front().x, bottom}});
        }
        _footholds.add(std::move(outline), Solid);
    }
}

void Emitter::setLook(LevelObject& entity, bool visible) const {
    entity.set("layer", static_cast<double>(_depth));
    if (!visible || !_layer->visible) {
        entity.set("hidden", true);
    } else if (_layer->tint != Color{}) {
        entity.set("tint", toText(_layer->tint));
    }
}

void Emitter::setParallax(LevelObject& entity) const {
    if (_layer->parallax != Vec2{1, 1}) {
        entity.set("parallax", tidy(_layer->parallax));
        entity.set("parallaxOrigin", _toWorld.point(_map.parallaxOrigin));
    }
}

void Emitter::addImageLayer() {
    const Image& image = _layer->image;
    if (image.path.empty() || !_layer->visible) {
        return;
    }
    const Vec2 size = image.size != Vec2{} ? image.size : _map.cell * 4; // For a placeholder.
    LevelObject entity = blank("Image");
    fitToRect(entity, {_toWorld.point(_layer->offset + size / 2), _toWorld.size(size)});
    entity.set("image", image.path);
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
    setParallax(entity);
    add(std::move(entity), _layer->place);
}

/// Makes one Tiles entity, cut down to the rectangle that has tiles in it.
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
    const Vec2 corner = _layer->offset + _map.cornerOfCell(left, top);
    const Vec2 size = _map.cornerOfCell(trimmed.columns, trimmed.rows);
    LevelObject entity = blank("Tiles");
    fitToRect(entity, {_toWorld.point(corner + size / 2), _toWorld.size(size)});
    entity.set("rows", trimmed.toRows());
    setLook(entity, visible);
    if (solid) {
        entity.set("solid", true);
        _footholds.add(std::move(trimmed), _toWorld.point(corner),
                       _map.cell / _toWorld.pixelsPerMetre, _builder.artwork());
        for (const Property& property : _layer->properties) {
            if (const FieldSpec* field = entity.spec(property.name);
                field != nullptr && (field->key == "material" || field->key == "friction")) {
                setField(entity, *field, property, _layer->place, _builder.problems());
            }
        }
    } else {
        setParallax(entity);
    }
    add(std::move(entity), _layer->place);
}

void Emitter::addTileLayer(TileGrid grid, const TileRoles& roles) {
    const auto has = [&](Role role) {
        return std::ranges::any_of(roles, [&](const auto& tile) { return tile.second == role; });
    };
    for (const Role role : {Role::Hazard, Role::OneWay, Role::Ladder}) {
        if (has(role)) {
            addRuns(grid, roles, role);
        }
    }
    // Where only some tiles collide, one entity shows them all and a hidden one has those that do.
    const bool isAllSolid = std::ranges::all_of(
        grid.cells, [&](Cell cell) { return cell.id == 0 || roles.at(cell.id) == Role::Solid; });
    if (_layer->visible) {
        addGrid(grid, isAllSolid, true);
    }
    if (has(Role::Solid) && !(_layer->visible && isAllSolid)) {
        std::ranges::replace_if(
            grid.cells, [&](Cell cell) { return cell.id != 0 && roles.at(cell.id) != Role::Solid; },
            Cell{});
        addGrid(grid, true, false);
    }
}

/// Joins neighbouring tiles of the role into rectangles: ladders in columns, and the rest in rows.
void Emitter::addRuns(const TileGrid& grid, const TileRoles& roles, Role role) {
    const bool downward = role == Role::Ladder;
    const Vec2 cell = _map.cell / _toWorld.pixelsPerMetre;
    std::optional<RectF> run;
    const auto finish = [&] {
        if (run) {
            addArea(role, {run->center(), run->size()}, _layer->place);
        }
    };
    for (std::size_t i = 0; i < grid.cells.size() && !_builder.problems().isFull(Severity::Error);
         ++i) {
        const std::size_t column = downward ? i / grid.rows : i % grid.columns;
        const std::size_t row = downward ? i % grid.rows : i / grid.columns;
        if (grid.at(column, row).id == 0 || roles.at(grid.at(column, row).id) != role) {
            continue;
        }
        const RectF share = activeAreaOfTile(_map, *_layer, grid, roles, column, row);
        const Vec2 corner = _toWorld.point(_layer->offset + _map.cornerOfCell(column, row + 1));
        const RectF area{corner + scaled(share.min, cell), corner + scaled(share.max, cell)};
        if (run && continuesRun(*run, area, downward)) {
            run = run->united(area);
        } else {
            finish();
            run = area;
        }
    }
    finish();
}

void Emitter::fitGuess(LevelObject& entity, const RotatedRectF& rect) const {
    fitToRect(entity, rect);
    if (rect.size == Vec2{} && _toWorld.pointsAreFeet) {
        standOn(entity, rect.center);
    }
}

/// The entity is hidden, since the map's own tiles are its picture.
void Emitter::addArea(Role role, const RotatedRectF& rect, const Place& place) {
    LevelObject entity = blank(role == Role::Hazard   ? "Spikes"
                               : role == Role::Ladder ? "Ladder"
                                                      : "Block");
    fitGuess(entity, rect);
    entity.set("hidden", true);
    if (role == Role::OneWay) {
        entity.set("oneWay", true);
    }
    add(std::move(entity), place);
}

void Emitter::addGround(const Object& object, Role role) {
    const RotatedRectF rect = _toWorld.rect(object, *_layer, _map);
    std::vector<Polygon> outlines = _map.unitShapesOf(object.tile.id);
    for (Polygon& outline : outlines) {
        for (Vec2& point : outline) {
            point = tidy(rect.toWorld(
                scaled(flipped(point, object.tile.flips) - Vec2{0.5F, 0.5F}, rect.size)));
        }
    }
    if (object.shape != Object::Shape::Rectangle) {
        outlines = {_toWorld.outline(object, *_layer)};
    }
    if (object.shape == Object::Shape::Polyline) {
        // Each piece of the line becomes a thin slab that hangs below it.
        const Polygon& line = outlines.front();
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Vec2 along =
                line[i].x < line[i - 1].x ? line[i - 1] - line[i] : line[i] - line[i - 1];
            const Vec2 center = lerp(line[i - 1], line[i], 0.5F) +
                                turnedRight(normalized(along)) * (lineThickness / 2);
            addArea(role, {center, {length(along), lineThickness}, angleOf(along)}, object.place);
        }
    } else if (outlines.empty() || role != Role::Solid) {
        addArea(role, rect, object.place);
    } else {
        for (Polygon& outline : outlines) {
            LevelObject entity = blank("Terrain");
            entity.set("points", std::move(outline));
            entity.set("closed", true);
            entity.set("hidden", true);
            add(std::move(entity), object.place);
        }
    }
}

void Emitter::addPicture(const Object& object) {
    if (object.tile.id != 0 && object.visible && _layer->visible) {
        LevelObject entity = blank("Image");
        fitToRect(entity, _toWorld.rect(object, *_layer, _map));
        setParallax(entity);
        addEntity(std::move(entity), object);
    }
}

void Emitter::addEntity(LevelObject entity, const Object& object) {
    const bool showsTile = entity.type() == "Image" || !isStandIn(_map, object.tile.id);
    if (object.tile.id != 0 && showsTile && entity.type() != "Player") {
        _usedTiles.show(object.tile.id);
        entity.set("tile", static_cast<double>(object.tile.id));
        const RotatedRectF rect = _toWorld.rect(object, *_layer, _map);
        if (entity.type() != "Image") {
            entity.set("imageSize", rect.size);
            if (const Vec2 offset = tidy(entity.rect().toLocal(rect.center)); offset != Vec2{}) {
                entity.set("imageOffset", offset);
            }
        }
        setFlips(entity, object.tile);
        setLook(entity, object.visible);
    }
    add(std::move(entity), object.place);
}

void Emitter::addObject(const Object& object, Role role) {
    constexpr float slimeRadius = 0.4F; // m
    RotatedRectF rect = _toWorld.rect(object, *_layer, _map);
    const auto addAs = [&](std::string_view type) {
        LevelObject entity = blank(type);
        fitToRect(entity, rect);
        addEntity(std::move(entity), object);
    };
    switch (role) {
    case Role::Hazard:
    case Role::OneWay:
    case Role::Ladder:
    case Role::Solid:
        addGround(object, role);
        [[fallthrough]];
    case Role::Player:
    case Role::None:
        return addPicture(object);
    case Role::Checkpoint:
    case Role::Exit:
        rect.center.y += rect.size == Vec2{} ? 1.0F : 0.0F; // A point marks its foot.
        return addAs(role == Role::Exit ? "Goal" : "Checkpoint");
    case Role::Coin:
        return addAs("Coin");
    case Role::Flyer:
        return addAs("Moth");
    case Role::Enemy:
        rect.center.y += slimeRadius - rect.size.y / 2; // It stands where the object does.
        return addAs("Slime");
    case Role::Crate: {
        LevelObject crate = blank("Box");
        fitGuess(crate, rect);
        return addEntity(std::move(crate), object);
    }
    }
}

} // namespace cogwick::maps

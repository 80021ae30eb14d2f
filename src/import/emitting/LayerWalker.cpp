#include "import/emitting/LayerWalker.h"

#include "core/PlainText.h"
#include "import/emitting/TileLayers.h"
#include "import/guessing/Words.h"
#include "import/map/EntityFields.h"
#include "import/map/StandIns.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>

namespace cogwick::maps {
namespace {

/// A Block or Terrain that needs no entity to itself, since it is of no special material.
bool isPlainGroundTile(const Object& tile) {
    return isOurGround(tile) && tile.find("material") == nullptr;
}

} // namespace

void LayerWalker::addLayers() {
    constexpr int clearance = 100; // Entities with our own art are drawn at depths nearer to 0.
    constexpr int mostDepths = 2000;
    const std::size_t front = firstInFront();
    const auto depthCount = std::min(static_cast<int>(_map.layers.size()), mostDepths);
    int place = -1;
    for (std::size_t index = 0; index < _map.layers.size(); ++index) {
        const Layer& layer = _map.layers[index];
        // Where each room has its part of a layer, they share a depth.
        const bool isSameLayer =
            !_map.rooms.empty() && index > 0 && layer.name == _map.layers[index - 1].name;
        place = std::min(place + (isSameLayer ? 0 : 1), mostDepths);
        _depth = place + (index >= front ? clearance : -clearance - depthCount);
        _emitter.beginLayer(layer, _depth);
        switch (layer.kind) {
        case Layer::Kind::Image:
            _emitter.addImageLayer();
            break;
        case Layer::Kind::Tiles:
            addTiles(layer);
            break;
        case Layer::Kind::Objects:
            addObjects(layer);
            break;
        }
    }
    if (!_unused.empty() && !_roles.isOverruled(Role::Solid)) {
        _notes.add(fmt::format("found no role for anything in {}; to give one, name it in a map "
                               "property such as cogwick.solid",
                               shortened(fmt::to_string(fmt::join(_unused, ", ")), 200)));
    }
    if (_hasStandingPoint && _map.find(pointsKey) == nullptr) {
        _notes.add(fmt::format("took points for the centres of entities; to stand them on their "
                               "points, set the map property {} to {}",
                               pointsKey, feetRule));
    }
}

/// The ground is never in front.
std::size_t LayerWalker::firstInFront() const {
    std::size_t first = _map.layers.size();
    for (std::size_t index = first; index-- > 0;) {
        const Layer& layer = _map.layers[index];
        if (layer.visible && layer.kind == Layer::Kind::Tiles && _roles.isSolid(layer)) {
            break;
        }
        const bool followsStart = _start.marker() && _start.marker()->layer < &layer;
        if (mentions({.name = layer.name}, {"background", "back", "bg"})) {
            continue;
        }
        if ((followsStart && layer.kind != Layer::Kind::Image) ||
            mentions({.name = layer.name}, {"foreground", "front", "fg", "above", "overlay"})) {
            first = index;
        }
    }
    return first;
}

void LayerWalker::addTiles(const Layer& layer) {
    constexpr std::size_t maxLooseTiles = 200'000;
    TileGrid grid = layer.grid;
    TileRoles roles;
    std::map<std::uint32_t, Object> looseKinds; // By id, the tiles that leave the grid.
    std::deque<Object> looseTiles;
    for (std::size_t i = 0; i < grid.cells.size(); ++i) {
        const Cell cell = grid.cells[i];
        if (cell.id != 0 && !roles.contains(cell.id)) { // The first of its kind.
            const Object tile = tileAsObject(cell.id, layer);
            Role role = _roles.ofTile(cell.id, layer);
            if (!_roles.isForeign() && isPlainGroundTile(tile) && role != Role::OneWay) {
                role = Role::Solid;
            }
            roles[cell.id] = role;
            if (leavesTheGrid(tile, role)) {
                looseKinds.emplace(cell.id, tile);
            }
        }
        if (!looseKinds.contains(cell.id)) {
            continue;
        }
        if (looseTiles.size() > maxLooseTiles) {
            _problems.error(layer.place,
                            "its coins, enemies and the like pass the limit of 200,000 objects");
            return;
        }
        const std::size_t column = i % grid.columns;
        const std::size_t row = i / grid.columns;
        Object& object = looseTiles.emplace_back(looseKinds.at(cell.id));
        object.tile = cell;
        object.position += layer.cornerOfCell(column, row + 1) - layer.offset;
        grid.cells[i] = {};
    }
    addTileLayer(_emitter, std::move(grid), roles);
    for (const Object& object : looseTiles) {
        const Role role = roles.at(object.tile.id);
        if (role == Role::Player) {
            _start.offer(object, layer);
        }
        addObject(object, layer, role);
    }
}

/// As if the author had placed it as an object, with its lower left corner at (0, 0).
Object LayerWalker::tileAsObject(std::uint32_t id, const Layer& layer) const {
    const RectF area = _map.areaOfTile(id, layer.cell);
    Object object{.size = area.size(), .tile = Cell::of(id, 0), .place = layer.place};
    if (const Tile* tile = _map.tile(id)) {
        object.inherit(*tile);
    }
    object.position = scaled(area.center(), {1, -1}) - _map.rectOf(object).center;
    return object;
}

/// A tile that moves or can be taken must be an entity of its own. Ground, ladders and spikes stay,
/// and merge with their neighbours, unless the tile is only a stand-in.
bool LayerWalker::leavesTheGrid(const Object& tile, Role role) const {
    const bool merges = tile.find(standInKey) == nullptr &&
                        (isPlainGroundTile(tile) || tile.type == "Ladder" || tile.type == "Spikes");
    return standsAlone(role) || (!merges && isOwnEntity(tile, role));
}

void LayerWalker::addObjects(const Layer& layer) {
    bool isUsed = false;
    for (const Object& object : layer.objects) {
        const Role role = isExactlyOurs(object) ? Role::None : _roles.ofObject(object, layer);
        isUsed = isUsed || role != Role::None || isOwnEntity(object, role) || object.tile.id != 0;
        if (role == Role::None && !isOwnEntity(object, role)) {
            noteUnused(object);
        }
        addObject(object, layer, role);
    }
    if (!isUsed && !layer.objects.empty()) {
        _unused.insert(inQuotes(layer.name));
    }
}

void LayerWalker::noteUnused(const Object& object) {
    if (object.type.empty()) {
        return;
    }
    if (const std::string hint =
            _problems.isFull(Severity::Warning) ? "" : _own.hintOnClass(object.type);
        !hint.empty()) {
        _problems.warning(object.place,
                          fmt::format("no entity has the class {}{}", inQuotes(object.type), hint));
    } else if (object.tile.id == 0 && object.points.empty()) {
        _unused.insert(inQuotes(object.type));
    }
}

void LayerWalker::addObject(const Object& object, const Layer& layer, Role role) {
    if (isOwnEntity(object, role)) {
        if (std::optional<LevelObject> entity = _own.make(object, layer)) {
            _hasStandingPoint = _hasStandingPoint || (object.isPoint() && entity->footDepth() > 0);
            _emitter.addEntity(std::move(*entity), object);
        } else {
            _emitter.addPicture(object);
        }
        return;
    }
    if (role == Role::Player && _start.marker() && _start.marker()->layer == &layer &&
        _start.marker()->object.position == object.position) {
        return; // The hero takes the place of the marker's own picture.
    }
    // Another room's start is where the player should come back after a death there.
    if (role == Role::Player && !_start.isInFirstRoom(object, layer)) {
        _guessed.add({.position = object.position, .size = object.size, .place = object.place},
                     Role::Checkpoint);
    } else if (!_heldBack.takes(object, role, _depth)) {
        _guessed.add(object, role, _roles.isSolid(layer));
    }
}

/// Whether its class is one of our types to the letter. The Player is added apart from the rest.
bool LayerWalker::isExactlyOurs(const Object& object) const {
    const EntitySchema* schema = _own.typeOf(object);
    return schema != nullptr && schema->type != "Player" && schema->type == object.type;
}

/// A class in another letter case will do too, unless it is a word for a role, as "coin" is. That
/// stays a guess, which the map can overrule.
bool LayerWalker::isOwnEntity(const Object& object, Role role) const {
    const EntitySchema* schema = _own.typeOf(object);
    if (schema == nullptr || schema->type == "Player") {
        return false;
    }
    return schema->type == object.type || (role == Role::None && !isRoleWord(object.type, false));
}

} // namespace cogwick::maps

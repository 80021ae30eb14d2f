#include "import/emitting/LayerWalker.h"

#include "core/PlainText.h"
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

/// A door may lead anywhere, so it is the goal only in a map that has no clearer one.
bool isMereDoor(const Object& exit) {
    return mentions(exit, {"door"}) && !mentions(exit, {"exit", "goal"});
}

} // namespace

void LayerWalker::addLayers() {
    constexpr int clearance = 100; // Entities with our own art are drawn at depths nearer to 0.
    const auto layerCount = static_cast<int>(_map.layers.size());
    bool isInFront = false;
    for (std::size_t index = 0; index < _map.layers.size(); ++index) {
        const Layer& layer = _map.layers[index];
        isInFront = isInFront || startsTheForeground(index);
        _depth = static_cast<int>(index) + (isInFront ? clearance : -clearance - layerCount);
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
    if (!_unusedLayers.empty() && !_roles.isOverruled(Role::Solid)) {
        _notes.add(fmt::format("found no role for anything in {}; to give one, name it in a map "
                               "property such as cogwick.solid",
                               shortened(fmt::to_string(fmt::join(_unusedLayers, ", ")), 200)));
    }
    if (_hasStandingPoint && _map.find(pointsKey) == nullptr) {
        _notes.add(fmt::format("took points for the centres of entities; to stand them on their "
                               "points, set the map property {} to {}",
                               pointsKey, feetRule));
    }
}

/// Whether this layer and all after it are drawn in front of the player. The ground never is.
bool LayerWalker::startsTheForeground(std::size_t layerIndex) const {
    for (std::size_t later = layerIndex; later < _map.layers.size(); ++later) {
        const Layer& other = _map.layers[later];
        if (other.visible && other.kind == Layer::Kind::Tiles && _roles.isSolid(other)) {
            return false;
        }
    }
    const Layer& layer = _map.layers[layerIndex];
    if (mentions({.name = layer.name}, {"background", "back", "bg"})) {
        return false;
    }
    const bool followsStart = _start.marker() && _start.marker()->layer < &layer;
    return (followsStart && layer.kind != Layer::Kind::Image) ||
           mentions({.name = layer.name}, {"foreground", "front", "fg", "above", "overlay"});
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
            if (isPlainGroundTile(tile) && role != Role::OneWay) {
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
        object.position += _map.cornerOfCell(column, row + 1);
        grid.cells[i] = {};
    }
    _emitter.addTileLayer(std::move(grid), roles);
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
    Object object{.size = _map.sizeOfTile(id), .place = layer.place};
    if (const Tile* tile = _map.tile(id)) {
        object.inherit(*tile);
    }
    if (const Tileset* tileset = _map.tilesetOf(id)) {
        object.position = scaled(tileset->anchor - Vec2{0, 1}, object.size);
    }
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
        addObject(object, layer, role);
    }
    if (!isUsed && !layer.objects.empty()) {
        _unusedLayers.push_back(inQuotes(layer.name));
    }
}

void LayerWalker::addObject(const Object& object, const Layer& layer, Role role) {
    if (isOwnEntity(object, role)) {
        if (std::optional<LevelObject> entity = _own.make(object, layer)) {
            _hasStandingPoint = _hasStandingPoint || (object.isPoint() && entity->footDepth() > 0);
            _emitter.addEntity(std::move(*entity), object);
        } else {
            _emitter.addObject(object, Role::None);
        }
        return;
    }
    if (role == Role::Player && _start.marker() &&
        _start.marker()->object.position == object.position) {
        return; // The hero takes the place of the marker's own picture.
    }
    const bool canEndTheGame = role == Role::Exit || role == Role::Enemy || role == Role::Flyer;
    if (canEndTheGame && !_roles.isOverruled(role)) {
        _heldBack.push_back({object, role, &layer, _depth});
    } else {
        _emitter.addObject(object, role);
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
    return schema->type == object.type || (role == Role::None && !isRoleWord(object.type));
}

void LayerWalker::addHeldBack(Vec2 start, const MapToWorld& toWorld) {
    constexpr float safeDistance = 3; // m
    const bool hasClearExit = std::ranges::any_of(_heldBack, [](const HeldBack& each) {
        return each.role == Role::Exit && !isMereDoor(each.object);
    });
    int tooNearCount = 0;
    for (const HeldBack& each : _heldBack) {
        const RectF area = toWorld.rect(each.object, *each.layer, _map).bounds();
        Role role = each.role;
        if (area.grown(safeDistance).contains(start)) {
            role = Role::None;
            ++tooNearCount;
        } else if (role == Role::Exit && hasClearExit && isMereDoor(each.object)) {
            role = Role::None;
        }
        _emitter.beginLayer(*each.layer, each.depth);
        _emitter.addObject(each.object, role);
    }
    if (tooNearCount > 0) {
        _notes.add(fmt::format("took no exit or enemy within {} m of the start for one (there are "
                               "{}); to overrule it, name them in cogwick.exit or cogwick.enemies",
                               safeDistance, tooNearCount));
    }
}

} // namespace cogwick::maps

#include "import/guessing/Roles.h"

#include "core/PlainText.h"
#include "import/guessing/Words.h"

#include <algorithm>
#include <cmath>

namespace cogwick::maps {
namespace {

/// Whether its "spawn" is that of enemies or items, and not the player's.
bool isSpawner(const Object& object, Role ofLayer) {
    if (!mentions(object, {"spawn"}) || mentions(object, {"player", "hero", "start"})) {
        return false;
    }
    // One that says what it spawns, as "slime spawn" does, can stand for that thing.
    for (const Meaning& meaning : meanings()) {
        if (meaning.role != Role::Player && meaning.role != Role::Solid &&
            hasWord(object.name + ' ' + object.type, meaning.words)) {
            return false;
        }
    }
    constexpr std::array<std::string_view, 4> spawned{"enemy", "enemytype", "item", "spawn"};
    return ofLayer != Role::None ||
           std::ranges::any_of(object.properties, [&](const Property& property) {
               return hasWord(property.name, spawned);
           });
}

bool canBeStoodOn(Role role) {
    return role == Role::Solid || role == Role::OneWay;
}

struct TileInColumn {
    std::uint32_t id;
    float top; ///< In the map's pixels.
};

/// The layer's tiles at that pixel and straight below it, from the highest down.
std::vector<TileInColumn> tilesUnder(Vec2 pixel, const Layer& layer, Vec2 cellSize) {
    const float column = std::floor((pixel.x - layer.offset.x) / cellSize.x);
    if (column < 0 || column >= static_cast<float>(layer.grid.columns)) {
        return {};
    }
    std::vector<TileInColumn> tiles;
    for (std::size_t row = 0; row < layer.grid.rows; ++row) {
        const std::uint32_t id = layer.grid.at(static_cast<std::size_t>(column), row).id;
        const float bottom = layer.offset.y + static_cast<float>(row + 1) * cellSize.y;
        if (id != 0 && bottom > pixel.y) {
            tiles.push_back({id, bottom - cellSize.y});
        }
    }
    return tiles;
}

bool liesUnder(Vec2 pixel, const Object& object, const Layer& layer) {
    const Polygon outline = object.outline();
    const RectF area = outline.empty() ? RectF{object.position, object.position + object.size}
                                       : RectF::covering(outline);
    const Vec2 inLayer = pixel - layer.offset;
    return area.min.x <= inLayer.x && inLayer.x <= area.max.x && area.max.y >= inLayer.y;
}

} // namespace

Roles::Roles(const Map& map, const Overrules& overrules, Notes& notes)
    : _map(map), _overrules(overrules), _notes(notes), _labelRoles(overrules, notes),
      _solidLayers(map, overrules, _labelRoles, notes) {}

Role Roles::ofTile(std::uint32_t id, const Layer& layer) {
    static const Tile unlabelled;
    const Tile& tile = _map.tile(id) != nullptr ? *_map.tile(id) : unlabelled;
    // Spikes that are painted into the background don't hurt.
    if (isSolid(layer) || !isDecoration(layer)) {
        if (const Role own = _labelRoles.ofTile(tile); own != Role::None) {
            return own;
        }
    }
    if (!isSolid(layer)) {
        return _labelRoles.ofLayer(layer);
    }
    return _solidLayers.collides(id, tile, layer) ? Role::Solid : Role::None;
}

Role Roles::ofObject(const Object& object, const Layer& layer) {
    const bool isOurPlayer = object.type == "Player" && !isOverruled(Role::Player);
    return isOurPlayer ? Role::Player : guessObject(object, layer);
}

Role Roles::guessObject(const Object& object, const Layer& layer) {
    const Role ofLayer = _labelRoles.ofLayer(layer);
    const bool spawnsOthers = !isOverruled(Role::Player) && isSpawner(object, ofLayer);
    Role role = spawnsOthers ? Role::None : _labelRoles.ofObject(object);
    if (role == Role::None && !isSolid(layer)) {
        role = ofLayer;
    }
    // A line among enemies is the way that one of them patrols, and not another enemy.
    const bool isPath =
        object.shape == Object::Shape::Polyline && (standsAlone(role) || role == Role::Ladder);
    if (isPath || object.shape == Object::Shape::Text) {
        return Role::None;
    }
    return role != Role::None ? role : guessObjectAsGround(object, layer);
}

Role Roles::guessObjectAsGround(const Object& object, const Layer& layer) {
    const bool isPoint = object.tile.id == 0 && object.outline().empty();
    if (isPoint || !_solidLayers.collides(object, layer)) {
        return Role::None;
    }
    if (!isSolid(layer)) {
        _notes.addReason(Role::Solid, "objects that are marked as static or colliding");
    }
    if (object.shape == Object::Shape::Polyline && sameWord(object.type, "platform") &&
        !isOverruled(Role::OneWay)) {
        _notes.addReason(Role::OneWay, "lines of the class " + inQuotes(object.type));
        return Role::OneWay;
    }
    return Role::Solid;
}

bool Roles::hasFloorUnder(Vec2 start, const Layer& layer) {
    for (const TileInColumn& tile : tilesUnder(start, layer, _map.cell)) {
        if (canBeStoodOn(ofTile(tile.id, layer))) {
            return true;
        }
    }
    return std::ranges::any_of(layer.objects, [&](const Object& object) {
        return liesUnder(start, object, layer) &&
               (isOurGround(object) || canBeStoodOn(guessObject(object, layer)));
    });
}

void Roles::requireFloorUnder(Vec2 start) {
    if (isOverruled(Role::Solid)) {
        return;
    }
    for (const Layer& layer : _map.layers) {
        if (hasFloorUnder(start, layer)) {
            return;
        }
    }
    // From the front to the back, since the farther back a layer is, the likelier it is scenery.
    for (std::size_t count = _map.layers.size(); count > 0; --count) {
        const Layer& layer = _map.layers[count - 1];
        if (isDecoration(layer) || !solidFlag(layer).value_or(true) ||
            _labelRoles.ofLayer(layer) != Role::None) {
            continue;
        }
        // A layer that covers the start itself is a backdrop.
        const std::vector<TileInColumn> tiles = tilesUnder(start, layer, _map.cell);
        if (!tiles.empty() && tiles.front().top > start.y) {
            _solidLayers.addWhole(layer);
            _notes.addReason(Role::Solid, "all of the layer " + inQuotes(layer.name) +
                                              " (it lies under the start)");
            return;
        }
    }
}

} // namespace cogwick::maps

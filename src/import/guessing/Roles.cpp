#include "import/guessing/Roles.h"

#include "core/PlainText.h"
#include "import/guessing/Words.h"

#include <algorithm>
#include <cmath>

namespace cogwick::maps {
namespace {

/// Whether its "spawn" is that of enemies or items, and not the player's.
bool isSpawner(const Object& object, Role ofLayer, bool isForeign) {
    if (!mentions(object, {"spawn"}) || mentions(object, {"player", "hero", "start"})) {
        return false;
    }
    // One that says what it spawns, as "slime spawn" does, can stand for that thing.
    for (const Meaning& meaning : meanings()) {
        if (meaning.role < Role::Player &&
            speaksOf(object.name + ' ' + object.type, meaning, isForeign)) {
            return false;
        }
    }
    constexpr std::array<std::string_view, 4> spawned{"enemy", "enemytype", "item", "spawn"};
    return ofLayer < Role::Player || ofLayer == Role::Solid ||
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
std::vector<TileInColumn> tilesUnder(Vec2 pixel, const Layer& layer) {
    const Vec2 cellSize = layer.cell;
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

Roles::Roles(Clues& clues, const Reading& reading, Notes& notes)
    : _clues(clues), _map(clues.map), _reading(reading), _notes(notes),
      _labelRoles(clues.map, clues.overrules, reading.isForeign, notes),
      _solidLayers(clues, reading, _labelRoles, notes) {}

Role Roles::ofTile(std::uint32_t id, const Layer& layer) {
    const Role role =
        layer.use == Layer::Use::Art || _skyTiles.contains(id) ? Role::None : guessTile(id, layer);
    return role == Role::Scenery ? Role::None : role;
}

Role Roles::guessTile(std::uint32_t id, const Layer& layer) {
    static const Tile unlabelled;
    const Tile& tile = _map.tile(id) != nullptr ? *_map.tile(id) : unlabelled;
    const bool isInPlay = isSolid(layer) || !isDecoration(layer, isForeign());
    // Spikes that are painted into the background don't hurt, but ledges and ladders often lie
    // there.
    Role role = isInPlay || (isForeign() && layer.parallax == Vec2{1, 1}) ? _labelRoles.ofTile(tile)
                                                                          : Role::None;
    if (!isInPlay && role != Role::OneWay && role != Role::Ladder && role != Role::Exit &&
        role != Role::Coin) {
        role = Role::None;
    }
    if (role == Role::None && !isSolid(layer)) {
        role = _labelRoles.ofLayer(layer);
    }
    if (role == Role::None && isInPlay && _labelRoles.byKeys(tile) == Role::Hazard) {
        role = Role::Hazard;
    }
    if (role == Role::None && isInPlay && layer.use != Layer::Use::Marks &&
        !solidFlag(tile, true).value_or(false)) {
        role = _labelRoles.byFileName(id);
    }
    if (role == Role::Mover) { // A tile has no path to move along.
        return Role::OneWay;
    }
    return role != Role::None && (role != Role::Scenery || isSolid(layer))
               ? role
               : guessTileAsGround(id, tile, layer);
}

Role Roles::guessTileAsGround(std::uint32_t id, const Tile& tile, const Layer& layer) {
    using enum TileForm::Kind;
    if (!_solidLayers.collides(id, tile, layer)) {
        if (!isForeign() || isBackdrop(layer) || !layer.visible || layer.use == Layer::Use::Marks) {
            return Role::None;
        }
        const bool wantsLedges = _reading.ground == Reading::Ground::MoreLedges;
        const TileForm::Kind form =
            wantsLedges || !isDecoration(layer, true) ? _clues.shapes.formOf(id).kind : Unknown;
        if (wantsLedges && (form == Block || form == Shaped || form == Ledge)) {
            _notes.addReason(Role::OneWay, "the look of tiles in the layer " +
                                               inQuotes(layer.name) +
                                               ", as there was no way across without them");
            return Role::OneWay;
        }
        return form == Ladder || form == Spikes ? guessTileByForm(id, layer) : Role::None;
    }
    if (!isForeign() || isOverruled(Role::Solid)) {
        return Role::Solid;
    }
    // Beside other ground, a platform is what can be jumped through.
    const auto isThin = [](const TileSurvey::Use& use) {
        return std::min(use.tops, use.thin) >= 0.7F * use.cells;
    };
    const bool isThinTile = isThin(_clues.survey.usesIn(layer).at(id));
    const bool isPlatform =
        mentions(tile, {"platform"})
            ? isThinTile || _solidLayers.marksExtras(layer)
            : mentions({layer.name}, {"platform"}) && isThin(_clues.survey.useOf(layer));
    if (!isOverruled(Role::OneWay) &&
        ((isPlatform && _solidLayers.hasFirmGround()) ||
         (isThinTile && _reading.ground == Reading::Ground::ThinFloors))) {
        _notes.addReason(Role::OneWay, "the thin platforms in the layer " + inQuotes(layer.name));
        return Role::OneWay;
    }
    const bool isSaidToCollide =
        !tile.shapes.empty() || solidFlag(tile, true) || _labelRoles.saysGround(tile);
    return isSaidToCollide || _solidLayers.isForCollisions(layer) || isMostlyOrnaments(layer)
               ? Role::Solid
               : guessTileByForm(id, layer);
}

Role Roles::guessTileByForm(std::uint32_t id, const Layer& layer) {
    using enum TileForm::Kind;
    const TileForm::Kind form = _clues.shapes.formOf(id).kind;
    // A fence or a window has rails and holes too, but only a ladder stands on others.
    if (const TileSurvey::Use& use = _clues.survey.usesIn(layer).at(id);
        form == Ladder && use.stacked < use.cells / 3) {
        return Role::None;
    }
    const Role role = form == Ledge    ? Role::OneWay
                      : form == Ladder ? Role::Ladder
                      : form == Spikes ? Role::Hazard
                                       : Role::Solid;
    if (form == Ornament || (role != Role::Solid && isOverruled(role))) {
        return form == Ledge ? Role::Solid : Role::None;
    }
    if (role != Role::Solid) {
        _notes.addReason(role, "the look of tiles in the layer " + inQuotes(layer.name));
    }
    return role;
}

/// Then its ground is drawn in thin lines, and looks are no guide.
bool Roles::isMostlyOrnaments(const Layer& layer) {
    const auto [known, isNew] = _isMostlyOrnaments.try_emplace(&layer);
    if (isNew) {
        float balance = 0;
        for (const auto& [id, use] : _clues.survey.usesIn(layer)) {
            const TileForm& form = _clues.shapes.formOf(id);
            balance += form.hull.empty()                       ? 0
                       : form.kind == TileForm::Kind::Ornament ? use.cells
                                                               : -use.cells;
        }
        known->second = balance > 0;
    }
    return known->second;
}

Role Roles::ofObject(const Object& object, const Layer& layer) {
    const bool isOurPlayer = object.type == "Player" && !isOverruled(Role::Player);
    const Role role = isOurPlayer                    ? Role::Player
                      : layer.use == Layer::Use::Art ? Role::None
                                                     : guessObject(object, layer);
    return role == Role::Scenery ? Role::None : role;
}

Role Roles::guessObject(const Object& object, const Layer& layer) {
    if (object.shape == Object::Shape::Text) { // It is only a remark, unless it is asked for.
        return _clues.overrules.roleListedFor(object);
    }
    const Role ofLayer = _labelRoles.ofLayer(layer);
    const bool spawnsOthers = !isOverruled(Role::Player) && isSpawner(object, ofLayer, isForeign());
    Role role = spawnsOthers ? Role::None : _labelRoles.ofObject(object);
    if (role == Role::Scenery &&
        _labelRoles.byKeys(object) == Role::Exit) { // A trigger that leads on.
        role = Role::Exit;
    }
    if (role == Role::None && !isSolid(layer) && ofLayer != Role::Scenery) {
        role = ofLayer;
    }
    if (role == Role::None && !_solidLayers.collides(object, layer) && ofLayer != Role::Scenery &&
        !isDecoration(layer, true)) {
        role = _labelRoles.byKeys(object);
        role = role == Role::None ? _labelRoles.byFileName(object.tile.id) : role;
        const bool isLoneMarker = layer.objects.size() == 1 && isForeign() &&
                                  !isOverruled(Role::Player) && speaksOfTheStart(layer.name);
        role = role == Role::None && isLoneMarker ? Role::Player : role;
    }
    // A line among enemies is the way that one of them patrols, and not another enemy.
    const bool isPath = object.shape == Object::Shape::Polyline && role != Role::Mover &&
                        (standsAlone(role) || (role == Role::Ladder && !isForeign()));
    if (isPath) {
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
        _notes.addReason(Role::Solid,
                         isForeign() && _labelRoles.saysGround({object.name, object.type})
                             ? "the object " +
                                   inQuotes(object.type.empty() ? object.name : object.type)
                             : "objects that are marked as static or colliding");
    }
    const bool isLine = object.shape == Object::Shape::Polyline;
    const Vec2 size = _map.rectOf(object).size;
    const bool isThin = size.y <= 1.1F * _map.cell.y;
    const bool isLedge =
        !isForeign() ? isLine && sameWord(object.type, "platform")
        : mentions(object, {"platform"})
            ? isLine || isThin
            : _reading.ground == Reading::Ground::ThinFloors && isThin && size.x > size.y;
    if (isLedge && !isOverruled(Role::OneWay)) {
        _notes.addReason(Role::OneWay, "lines and thin objects that seem to be platforms");
        return Role::OneWay;
    }
    return Role::Solid;
}

/// A map of one layer may paint its sky with a tile. The player starts in it, and it is common.
void Roles::findSkyAt(Vec2 start) {
    for (const Layer& layer : _map.layers) {
        const std::uint32_t id = layer.cellAt(start).id;
        if (id != 0 && !_solidLayers.isForCollisions(layer) && ofTile(id, layer) == Role::Solid &&
            _clues.survey.usesIn(layer).at(id).cells >
                0.3F * static_cast<float>(layer.grid.cells.size())) {
            _skyTiles.insert(id);
        }
    }
}

bool Roles::hasFloorUnder(Vec2 start, const Layer& layer) {
    for (const TileInColumn& tile : tilesUnder(start, layer)) {
        if (canBeStoodOn(ofTile(tile.id, layer))) {
            return true;
        }
    }
    return std::ranges::any_of(layer.objects, [&](const Object& object) {
        return liesUnder(start, object, layer) &&
               ((!isForeign() && isOurGround(object)) || canBeStoodOn(guessObject(object, layer)));
    });
}

void Roles::requireFloorUnder(Vec2 start) {
    if (isOverruled(Role::Solid)) {
        return;
    }
    if (isForeign()) {
        findSkyAt(start);
    }
    for (const Layer& layer : _map.layers) {
        if (hasFloorUnder(start, layer)) {
            return;
        }
    }
    // From the front to the back, since the farther back a layer is, the likelier it is scenery.
    for (std::size_t count = _map.layers.size(); count > 0; --count) {
        const Layer& layer = _map.layers[count - 1];
        if (isDecoration(layer, isForeign()) || !solidFlag(layer, isForeign()).value_or(true) ||
            layer.use == Layer::Use::Art || _labelRoles.ofLayer(layer) != Role::None) {
            continue;
        }
        // A layer that covers the start itself is a backdrop.
        const std::vector<TileInColumn> tiles = tilesUnder(start, layer);
        if (!tiles.empty() && tiles.front().top > start.y) {
            _solidLayers.addWhole(layer);
            _notes.addReason(Role::Solid, "all of the layer " + inQuotes(layer.name) +
                                              " (it lies under the start)");
            return;
        }
    }
}

} // namespace cogwick::maps

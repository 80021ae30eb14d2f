#include "import/tiled/Roles.h"

#include "core/PlainText.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <sstream>
#include <utility>

namespace cogwick::tiled {
namespace {

using Words = std::vector<std::string_view>;

struct Meaning {
    std::string_view key; ///< Of the map property that overrules it.
    std::string_view noun;
    Words words;
};

/// In Role's order.
const std::array<Meaning, static_cast<std::size_t>(Role::None)> meanings{{
    {"cogwick.hazards",
     "hazards",
     {"hazard", "spike", "lava", "acid", "kill", "killzone", "death", "deadly", "lethal", "danger",
      "hurt", "trap"}},
    {"cogwick.oneWay",
     "one-way platforms",
     {"oneway", "jumpthrough", "jumpthru", "passthrough", "semisolid"}},
    {"cogwick.ladders", "ladders", {"ladder", "climbable"}},
    {"cogwick.checkpoints", "checkpoints", {"checkpoint"}},
    {"cogwick.exit", "the goal", {"exit", "door", "flag", "nextlevel", "goal", "finish"}},
    {"cogwick.coins",
     "coins",
     {"coin", "gem", "diamond", "treasure", "collectible", "collectable", "pickup"}},
    {"cogwick.flyers", "flying enemies", {"fly", "flies", "bat", "bee", "moth"}},
    {"cogwick.enemies",
     "enemies",
     {"enemy", "enemies", "monster", "slime", "blob", "zombie", "mob"}},
    {"cogwick.crates", "crates", {"pushable"}},
    {"cogwick.player", "the player's start", {"player", "hero", "start", "spawnpoint", "spawn"}},
    {"cogwick.solid",
     "solid ground",
     {"ground", "terrain", "platform", "collision", "collider", "solid", "wall", "floor", "brick",
      "pipe"}},
}};

const Meaning& meaningOf(Role role) {
    return meanings.at(static_cast<std::size_t>(role));
}

/// Whether its "spawn" is that of enemies or items, and not the player's.
bool isSpawner(const Object& object, Role ofLayer) {
    constexpr std::array<std::string_view, 4> spawned{"enemy", "enemytype", "item", "spawn"};
    const bool onlySpawns =
        mentions(object, {"spawn"}) && !mentions(object, {"player", "hero", "start"}) &&
        std::none_of(meanings.begin(), meanings.begin() + static_cast<int>(Role::Player),
                     [&](const Meaning& meaning) {
                         return hasWord(object.name + ' ' + object.type, meaning.words);
                     });
    return onlySpawns && (ofLayer != Role::None ||
                          std::ranges::any_of(object.properties, [&](const Property& property) {
                              return hasWord(property.name, spawned);
                          }));
}

} // namespace

std::vector<std::string_view> Roles::overrulingKeys() {
    std::vector<std::string_view> keys(meanings.size());
    std::ranges::transform(meanings, keys.begin(), &Meaning::key);
    return keys;
}

Roles::Roles(const Map& map) : _map(map) {
    for (std::size_t role = 0; role < meanings.size(); ++role) {
        if (const Property* given = map.find(meanings.at(role).key)) {
            std::vector<std::string>& names = _overruled[static_cast<Role>(role)];
            std::istringstream list(given->value);
            for (std::string name; std::getline(list, name, ',');) {
                names.emplace_back(trimmed(name));
            }
        }
    }
    for (const auto& [first, tileset] : map.tilesets) {
        if (std::ranges::any_of(tileset.tiles,
                                [](const auto& tile) { return !tile.second.shapes.empty(); })) {
            _tilesetsWithShapes.insert(&tileset);
        }
    }
    for (const Layer& layer : map.layers) {
        std::set<std::uint32_t>& used = _usedTiles[&layer];
        std::pair<std::uint32_t, std::uint32_t> last;
        for (std::size_t i = 0; i < layer.grid.cells.size(); ++i) {
            const std::uint32_t id = layer.grid.cells[i].id;
            const std::uint32_t left = i % layer.grid.columns > 0 ? layer.grid.cells[i - 1].id : 0;
            if (id != 0 && std::exchange(last, {left, id}) != std::pair(left, id)) {
                used.insert(id);
                if (left != 0 && map.tilesetOf(left) == map.tilesetOf(id)) {
                    _laidInRows.insert({left, id});
                }
            }
        }
    }
    chooseSolidLayers();
}

bool Roles::isNamed(Role role, const Labels& labels) const {
    return isOverruled(role) &&
           std::ranges::any_of(_overruled.at(role), [&](const std::string& name) {
               return !name.empty() && (sameWord(name, labels.name) || sameWord(name, labels.type));
           });
}

Role Roles::ownRole(const Labels& labels, std::string_view noun) {
    const bool isLayer = noun == "layer";
    const auto last = static_cast<int>(
        isLayer ? Role::Crate : Role::Player); // Never the start by a layer's name.
    for (int role = 0; role <= static_cast<int>(Role::Solid); ++role) {
        if (isNamed(static_cast<Role>(role), labels)) {
            return static_cast<Role>(role);
        }
    }
    for (const int remove : {0, 1, 2}) {
        for (int index = 0; index <= last; ++index) {
            const auto role = static_cast<Role>(index);
            if (const std::string_view text = evidence(labels, remove, meaningOf(role).words);
                !text.empty() && !isOverruled(role)) {
                constexpr std::array parts{"class", "name", "property"};
                _reasons[role].insert(fmt::format("the {} {} {}", noun,
                                                  parts.at(static_cast<std::size_t>(remove)),
                                                  inQuotes(text)));
                return role;
            }
        }
    }
    if (const Property* body = labels.find("bodyType");
        body != nullptr && sameWord(body->value, "dynamic") && !isOverruled(Role::Crate)) {
        _reasons[Role::Crate].insert("a dynamic bodyType");
        return Role::Crate;
    }
    return Role::None;
}

Role Roles::layerRole(const Layer& layer) {
    const auto [known, isNew] = _layerRoles.try_emplace(&layer, Role::None);
    if (isNew) {
        known->second = ownRole(layer, "layer");
        for (const Labels& group : layer.groups) {
            known->second = known->second == Role::None ? ownRole(group, "layer") : known->second;
        }
    }
    return known->second;
}

bool Roles::usesTile(const Layer& layer, bool (*holds)(const Tile&)) const {
    return std::ranges::any_of(_usedTiles.at(&layer), [&](std::uint32_t id) {
        return _map.tile(id) != nullptr && holds(*_map.tile(id));
    });
}

void Roles::choose(const Layer& layer) {
    const auto isFlagged = [](const auto& labels) { return solidFlag(labels).value_or(false); };
    Filter& filter = _solidLayers[&layer] = Filter::All;
    if (isOverruled(Role::Solid)) {
        return;
    }
    // Among plain shapes, one with a flag doesn't make the rest any less solid.
    if (usesTile(layer, isFlagged) || std::ranges::any_of(layer.objects, [&](const Object& object) {
            return object.tile.id != 0 && isFlagged(object);
        })) {
        filter = Filter::Flagged;
    } else if (usesTile(layer, [](const Tile& tile) { return !tile.shapes.empty(); })) {
        filter = Filter::NotLoneOrnaments;
    }
    constexpr std::array qualifiers{
        "", " (what is marked as colliding)",
        " (but not water, or lone tiles from tilesets with no collision shapes)"};
    _reasons[Role::Solid].insert("the layer " + inQuotes(layer.name) +
                                 qualifiers.at(static_cast<std::size_t>(filter)));
}

// From the surest sign to the weakest. Tile flags come after names, since backgrounds often have
// them.
void Roles::chooseSolidLayers() {
    const auto chooseAll = [&](const std::function<bool(const Layer&)>& holds) {
        for (const Layer& layer : _map.layers) {
            const bool isEmpty = _usedTiles[&layer].empty() && layer.objects.empty();
            if (!isEmpty && (layerRole(layer) == Role::None || layerRole(layer) == Role::Solid) &&
                holds(layer)) {
                choose(layer);
            }
        }
    };
    if (isOverruled(Role::Solid)) {
        return chooseAll([&](const Layer& layer) { return layerRole(layer) == Role::Solid; });
    }
    chooseAll([&](const Layer& layer) {
        const Words& words = meaningOf(Role::Solid).words;
        const bool isGroupedSo = std::ranges::any_of(layer.groups, [&](const Labels& group) {
            return solidFlag(group).value_or(hasWord(group.name, words) && !isDecoration(group));
        });
        return solidFlag(layer).value_or(
            (hasWord(layer.name, words) || hasWord(layer.type, words) || isGroupedSo) &&
            !isDecoration(layer));
    });
    const auto hasSolidTiles = [&] {
        return std::ranges::any_of(_solidLayers, [](const auto& chosen) {
            return chosen.first->kind == Layer::Kind::Tiles;
        });
    };
    const auto hasAnySolid = [&] {
        return !_solidLayers.empty() || std::ranges::any_of(_map.layers, [](const Layer& layer) {
            return std::ranges::any_of(layer.objects, [](const Object& object) {
                return solidFlag(object).value_or(false) || object.type == "Block" ||
                       object.type == "Terrain";
            });
        });
    };
    for (const bool evenDecoration : {false, true}) {
        const auto mayBe = [&](const Layer& layer) {
            return solidFlag(layer).value_or(evenDecoration || !isDecoration(layer));
        };
        if (!hasSolidTiles() && !(evenDecoration && hasAnySolid())) {
            chooseAll([&](const Layer& layer) {
                return mayBe(layer) && usesTile(layer, [](const Tile& tile) {
                           return solidFlag(tile).value_or(false);
                       });
            });
        }
        if (!hasAnySolid()) {
            chooseAll([&](const Layer& layer) {
                return mayBe(layer) &&
                       usesTile(layer, [](const Tile& tile) { return !tile.shapes.empty(); });
            });
        }
    }
    const Layer* fullest = nullptr;
    std::pair<bool, std::ptrdiff_t> best{false, 0};
    for (const Layer& layer : hasAnySolid() ? std::span<const Layer>() : _map.layers) {
        const std::ptrdiff_t filled =
            std::ssize(layer.grid.cells) - std::ranges::count(layer.grid.cells, Cell{});
        if (const std::pair merit{!isDecoration(layer), filled};
            filled > 0 && layerRole(layer) == Role::None && solidFlag(layer).value_or(true) &&
            merit > best) {
            best = merit;
            fullest = &layer;
        }
    }
    chooseAll([&](const Layer& layer) { return &layer == fullest; });
}

void Roles::requireFloorUnder(Vec2 start) {
    const auto firstTileUnder = [&](const Layer& layer, const auto& holds) {
        const float column = std::floor((start.x - layer.offset.x) / _map.cell.x);
        const bool isInside = column >= 0 && column < static_cast<float>(layer.grid.columns);
        for (std::size_t row = 0; isInside && row < layer.grid.rows; ++row) {
            const float bottom = layer.offset.y + static_cast<float>(row + 1) * _map.cell.y;
            if (const std::uint32_t id = layer.grid.at(static_cast<std::size_t>(column), row).id;
                bottom > start.y && id != 0 && holds(id)) {
                return std::optional(bottom - _map.cell.y);
            }
        }
        return std::optional<float>();
    };
    const auto carries = [](Role role) { return role == Role::Solid || role == Role::OneWay; };
    const auto givesFloor = [&](const Layer& layer) {
        return firstTileUnder(layer, [&](std::uint32_t id) { return carries(of(id, layer)); }) ||
               std::ranges::any_of(layer.objects, [&](const Object& object) {
                   const Polygon outline = object.outline();
                   const RectF area = outline.empty()
                                          ? RectF{object.position, object.position + object.size}
                                          : RectF::covering(outline);
                   const Vec2 place = start - layer.offset;
                   return area.min.x <= place.x && place.x <= area.max.x && area.max.y >= place.y &&
                          (object.type == "Block" || object.type == "Terrain" ||
                           carries(of(object, layer)));
               });
    };
    if (isOverruled(Role::Solid) || std::ranges::any_of(_map.layers, givesFloor)) {
        return;
    }
    for (std::size_t above = _map.layers.size(); above > 0; --above) {
        const Layer* layer = &_map.layers[above - 1];
        // A layer that covers the start itself is a backdrop.
        if (!isDecoration(*layer) && solidFlag(*layer).value_or(true) &&
            layerRole(*layer) == Role::None &&
            firstTileUnder(*layer, [](std::uint32_t /*id*/) { return true; }) > start.y) {
            _solidLayers[layer] = Filter::All;
            _reasons[Role::Solid].insert("all of the layer " + inQuotes(layer->name) +
                                         " (it lies under the start)");
            return;
        }
    }
}

Role Roles::of(std::uint32_t tile, const Layer& layer) {
    static const Tile plain;
    const Tile& known = _map.tile(tile) != nullptr ? *_map.tile(tile) : plain;
    const Role own = isDecoration(layer) && !isSolid(layer) ? Role::None : ownRole(known, "tile");
    if (own != Role::None || !isSolid(layer)) {
        return own != Role::None ? own : layerRole(layer);
    }
    const Filter filter = _solidLayers.at(&layer);
    // Where ground has shapes, a sign or a torch on the same layer has none.
    const bool isOrnament =
        (!_tilesetsWithShapes.contains(_map.tilesetOf(tile)) && !_laidInRows.contains(tile)) ||
        mentions({std::filesystem::path(known.image.path).stem().string(), known.type}, {"water"});
    const bool byDefault = filter == Filter::All || !known.shapes.empty() ||
                           (filter == Filter::NotLoneOrnaments && !isOrnament);
    return solidFlag(known).value_or(byDefault) ? Role::Solid : Role::None;
}

Role Roles::of(const Object& object, const Layer& layer) {
    const bool isLine = object.shape == Object::Shape::Polyline;
    const bool hasExtent = object.tile.id != 0 || !object.outline().empty();
    const bool spawnsOthers = !isOverruled(Role::Player) && isSpawner(object, layerRole(layer));
    Role role = spawnsOthers ? Role::None : ownRole(object, "object");
    role = role == Role::None && !isSolid(layer) ? layerRole(layer) : role;
    if (object.shape == Object::Shape::Text ||
        (isLine && role > Role::OneWay && role < Role::Solid)) {
        return Role::None; // A line among enemies is a patrol.
    }
    if (role != Role::None || !hasExtent) {
        return role;
    }
    const bool byLayer =
        isSolid(layer) && (_solidLayers.at(&layer) == Filter::All || object.tile.id == 0);
    if (!(isOverruled(Role::Solid) ? byLayer : solidFlag(object).value_or(byLayer))) {
        return Role::None;
    }
    if (!isSolid(layer)) {
        _reasons[Role::Solid].insert("objects that are marked as static or colliding");
    }
    if (isLine && sameWord(object.type, "platform") && !isOverruled(Role::OneWay)) {
        _reasons[Role::OneWay].insert("lines of the class " + inQuotes(object.type));
        return Role::OneWay;
    }
    return Role::Solid;
}

bool Roles::isRoleWord(std::string_view text) {
    return std::ranges::any_of(
        meanings, [&](const Meaning& meaning) { return hasWord(text, meaning.words); });
}

int Roles::rankAsStart(const Object& object) {
    const Words& words = meaningOf(Role::Player).words;
    const auto found = std::ranges::find_if(
        words, [&](std::string_view word) { return mentions(object, {word}); });
    return object.type == "Player" ? -1 : static_cast<int>(found - words.begin());
}

std::vector<std::string> Roles::unknownNames() const {
    std::set<std::string_view> names;
    const auto learn = [&](const Labels& labels) { names.insert({labels.name, labels.type}); };
    for (const Layer& layer : _map.layers) {
        learn(layer);
        std::ranges::for_each(layer.groups, learn);
        std::ranges::for_each(layer.objects, learn);
    }
    for (const auto& [first, tileset] : _map.tilesets) {
        for (const auto& [id, tile] : tileset.tiles) {
            learn(tile);
        }
    }
    const std::vector<std::string_view> known(names.begin(), names.end());
    std::vector<std::string> warnings;
    for (const auto& [role, listed] : _overruled) {
        for (const std::string& name : listed) {
            const auto isIt = [&](std::string_view other) { return sameWord(name, other); };
            if (!name.empty() && !isIt("none") && std::ranges::none_of(known, isIt)) {
                warnings.push_back(fmt::format("{}: no layer, class or object is named {}{}",
                                               meaningOf(role).key, inQuotes(name),
                                               suggestion(name, known)));
            }
        }
    }
    return warnings;
}

std::vector<std::string> Roles::notes() const {
    constexpr std::size_t mostReasons = 5;
    std::vector<std::string> lines;
    for (const auto& [role, reasons] : _reasons) {
        const auto listed = std::next(
            reasons.begin(), static_cast<std::ptrdiff_t>(std::min(reasons.size(), mostReasons)));
        lines.insert(lines.begin(),
                     fmt::format("guessed {} from {}{}; to overrule it, set the map property {} to "
                                 "a list of layers, classes or names, or to none",
                                 meaningOf(role).noun, fmt::join(reasons.begin(), listed, ", "),
                                 listed != reasons.end() ? " and more" : "", meaningOf(role).key));
    }
    return lines;
}

} // namespace cogwick::tiled

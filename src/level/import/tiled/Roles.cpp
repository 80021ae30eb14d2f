#include "level/import/tiled/Roles.h"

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
    {"cogwick.coins", "coins", {"coin", "gem", "treasure", "collectible", "collectable", "pickup"}},
    {"cogwick.flyers", "flying enemies", {"fly", "flies", "bat", "bee", "moth"}},
    {"cogwick.enemies",
     "enemies",
     {"enemy", "enemies", "monster", "slime", "blob", "zombie", "mob"}},
    {"cogwick.crates", "crates", {"pushable"}},
    {"cogwick.player", "the player's start", {"player", "spawn", "spawnpoint", "hero", "start"}},
    {"cogwick.solid",
     "solid ground",
     {"ground", "terrain", "platform", "collision", "collider", "solid", "wall", "floor"}},
}};

const Meaning& meaningOf(Role role) {
    return meanings.at(static_cast<std::size_t>(role));
}

/// Also joins each word to the next, so that "one-way" has "oneway".
bool hasWord(std::string_view text, std::span<const std::string_view> wanted) {
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isWanted = [&](std::string_view word) {
        const std::string_view singular =
            word.substr(0, word.size() - (sameWord(word.substr(word.size() - 1), "s") ? 1 : 0));
        return std::ranges::any_of(wanted, [&](std::string_view each) {
            return sameWord(each, word) || sameWord(each, singular);
        });
    };
    std::string previous;
    for (std::size_t start = 0, end = 0; start < text.size(); start = std::max(end, start + 1)) {
        for (end = start; end < text.size() &&
                          (isLower(text[end]) ||
                           (isUpper(text[end]) && (end == start || isUpper(text[end - 1]))));) {
            ++end;
        }
        if (const std::string word(text.substr(start, end - start)); !word.empty()) {
            if (isWanted(word) || isWanted(previous + word)) {
                return true;
            }
            previous = word;
        }
    }
    return false;
}

bool isOn(const Property& property) {
    const std::string_view value = trimmed(property.value);
    return !property.isLink && (sameWord(value, "true") || sameWord(value, "yes") || value == "1");
}

/// The text that has one of the words, at one remove: 0 is the class, 1 the name, 2 a property.
std::string_view evidence(const Labels& labels, int remove,
                          std::span<const std::string_view> words) {
    if (remove < 2) {
        const std::string& text = remove == 0 ? labels.type : labels.name;
        return hasWord(text, words) ? std::string_view(text) : "";
    }
    constexpr std::array<std::string_view, 4> kinds{"type", "class", "kind", "collision"};
    for (const Property& property : labels.properties) {
        const bool namesAKind = std::ranges::any_of(
            kinds, [&](std::string_view kind) { return sameWord(kind, property.name); });
        if (isOn(property) ? hasWord(property.name, words)
                           : namesAKind && hasWord(property.value, words)) {
            return isOn(property) ? property.name : property.value;
        }
    }
    return "";
}

/// What its properties say on whether it collides, if anything.
std::optional<bool> solidFlag(const Labels& labels) {
    constexpr std::array<std::string_view, 6> words{"collide", "collision", "collidable",
                                                    "solid",   "blocked",   "collider"};
    std::optional<bool> flag;
    for (const Property& property : labels.properties) {
        if (sameWord(property.name, "bodyType")) {
            flag = flag.value_or(false) || sameWord(property.value, "static") ||
                   sameWord(property.value, "kinematic");
        } else if (hasWord(property.name, words) &&
                   (isOn(property) || sameWord(property.value, "false") || property.value == "0")) {
            flag = flag.value_or(false) || isOn(property);
        }
    }
    return flag;
}

bool isDecoration(const Labels& layer) {
    return mentions({layer.name}, {"background", "foreground", "back", "bg", "fg", "deco", "decor",
                                   "decoration", "sky", "detail", "parallax"});
}

} // namespace

bool mentions(const Labels& labels, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        std::array{0, 1, 2}, [&](int remove) { return !evidence(labels, remove, words).empty(); });
}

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
    Role role = ownRole(object, "object");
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

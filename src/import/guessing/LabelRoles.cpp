#include "import/guessing/LabelRoles.h"

#include "core/PlainText.h"
#include "import/guessing/Words.h"

#include <algorithm>
#include <fmt/format.h>

namespace cogwick::maps {
namespace {

constexpr std::string_view layerNoun = "layer";

constexpr std::size_t bitOf(Role role) {
    return static_cast<std::size_t>(role);
}

} // namespace

Role LabelRoles::ofLayer(const Layer& layer) {
    if (const auto known = _layerRoles.find(&layer); known != _layerRoles.end()) {
        return known->second;
    }
    Role role = of(layer, layerNoun);
    for (const Labels& group : layer.groups) {
        if (role == Role::None) {
            role = of(group, layerNoun);
        }
    }
    _layerRoles[&layer] = role;
    return role;
}

LabelRoles::RoleSet LabelRoles::rolesIn(std::string_view label) {
    auto known = _labelRoles.find(label);
    if (known == _labelRoles.end()) {
        RoleSet roles;
        for (const Meaning& meaning : meanings()) {
            roles[bitOf(meaning.role)] =
                !_overrules.has(meaning.role) && speaksOf(label, meaning, _isForeign);
        }
        known = _labelRoles.emplace(label, roles).first;
    }
    return known->second;
}

Role LabelRoles::firstIn(std::string_view label, RoleSet allowed, std::string_view noun,
                         std::string_view kind) {
    const RoleSet roles = rolesIn(label) & allowed;
    for (const Meaning& meaning : meanings()) {
        if (roles[bitOf(meaning.role)]) {
            _notes.addReason(meaning.role,
                             fmt::format("the {} {} {}", noun, kind, inQuotes(label)));
            return meaning.role;
        }
    }
    return Role::None;
}

// A class is chosen to say what a thing is, whereas a name or a property may only hint at it.
Role LabelRoles::of(const Labels& labels, std::string_view noun) {
    if (const Role listed = _overrules.roleListedFor(labels); listed != Role::None) {
        return listed;
    }
    RoleSet allowed = RoleSet().set().reset(bitOf(Role::Solid)).reset(bitOf(Role::Scenery));
    allowed[bitOf(Role::Player)] =
        noun != layerNoun; // A layer named "player" holds more than the start.
    Role role = firstIn(labels.type, allowed, noun, "class");
    if (role == Role::None) {
        role = firstIn(labels.name, allowed, noun, "name");
    }
    if (role != Role::None) {
        return role;
    }
    const bool isScenery = (rolesIn(labels.type) | rolesIn(labels.name))[bitOf(Role::Scenery)];
    if (isScenery) { // A trigger is for what its properties say, but a text's "startHidden" is no
                     // start.
        allowed =
            RoleSet().set(bitOf(Role::Exit)).set(bitOf(Role::Hazard)).set(bitOf(Role::Checkpoint));
    }
    for (const Property& property : labels.properties) {
        role = std::min(role, firstIn(labelIn(property, _isForeign), allowed, noun, "property"));
    }
    const Property* body = labels.find("bodyType");
    if (role == Role::None && body != nullptr && sameWord(body->value, "dynamic") &&
        !_overrules.has(Role::Crate)) {
        _notes.addReason(Role::Crate, "a dynamic bodyType");
        return Role::Crate;
    }
    return role == Role::None && isScenery ? Role::Scenery : role;
}

bool LabelRoles::saysGround(const Labels& labels) {
    RoleSet roles = rolesIn(labels.type) | rolesIn(labels.name);
    for (const Property& property : _isForeign ? labels.properties : std::span<const Property>()) {
        roles |= rolesIn(labelIn(property, true));
    }
    return roles[bitOf(Role::Solid)] && !roles[bitOf(Role::Scenery)];
}

Role LabelRoles::byKeys(const Labels& labels) {
    for (const Property& property : _isForeign ? labels.properties : std::span<const Property>()) {
        const bool saysNothing =
            property.points.empty() &&
            (property.value.empty() || property.value == "0" || sameWord(property.value, "false"));
        const std::string key = saysNothing ? "" : squeezed(property.name);
        for (const Meaning& meaning : meanings()) {
            if (!_overrules.has(meaning.role) && std::ranges::count(meaning.keys, key) > 0) {
                _notes.addReason(meaning.role, "the property " + inQuotes(property.name));
                return meaning.role;
            }
        }
    }
    return Role::None;
}

Role LabelRoles::byFileName(std::uint32_t tileId) {
    constexpr std::uint32_t smallSheet = 12; // tiles: a larger one has more than its name says
    const Tileset* tileset = _map.tilesetOf(tileId);
    if (!_isForeign || tileset == nullptr ||
        tileset->count > (tileset->image.exists() ? smallSheet : Cell::maxId)) {
        return Role::None;
    }
    const Tile* tile = _map.tile(tileId);
    const bool isWholeImage =
        tile != nullptr && tile->image.exists() && tile->part.size() == tile->image.size;
    const std::string& path = isWholeImage ? tile->image.path : tileset->image.path;
    RoleSet allowed;
    for (const Role role : {Role::Hazard, Role::OneWay, Role::Ladder, Role::Exit, Role::Spring,
                            Role::Coin, Role::Water, Role::Enemy, Role::Player}) {
        allowed.set(bitOf(role));
    }
    return firstIn(std::filesystem::path(path).stem().string(), allowed, "image", "name");
}

} // namespace cogwick::maps

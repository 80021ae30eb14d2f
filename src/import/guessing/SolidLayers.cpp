#include "import/guessing/SolidLayers.h"

#include "core/PlainText.h"
#include "import/guessing/Words.h"

#include <algorithm>
#include <filesystem>

namespace cogwick::maps {
namespace {

bool isMarkedTile(const Tile& tile) {
    return solidFlag(tile).value_or(false);
}

bool isShapedTile(const Tile& tile) {
    return !tile.shapes.empty();
}

/// Only tile objects count: among plain shapes, a flag on one doesn't make the rest less solid.
bool isMarkedTileObject(const Object& object) {
    return object.tile.id != 0 && solidFlag(object).value_or(false);
}

bool isWaterTile(const Tile& tile) {
    const std::string imageName = std::filesystem::path(tile.image.path).stem().string();
    return mentions({.name = imageName, .type = tile.type}, {"water"});
}

bool isSolidGroup(const Labels& group) {
    const bool hasSolidName = hasWord(group.name, meaningOf(Role::Solid).words);
    return solidFlag(group).value_or(hasSolidName && !isDecoration(group));
}

/// Whether its flag, or failing that its name, its class or a group round it, says "ground".
bool isLabelledSolid(const Layer& layer) {
    if (const std::optional<bool> flag = solidFlag(layer)) {
        return *flag;
    }
    if (isDecoration(layer)) {
        return false;
    }
    const std::vector<std::string_view>& words = meaningOf(Role::Solid).words;
    return hasWord(layer.name, words) || hasWord(layer.type, words) ||
           std::ranges::any_of(layer.groups, isSolidGroup);
}

} // namespace

bool isOurGround(const Labels& labels) {
    return labels.type == "Block" || labels.type == "Terrain";
}

SolidLayers::SolidLayers(const Map& map, const Overrules& overrules, LabelRoles& labelRoles,
                         Notes& notes)
    : _map(map), _overrules(overrules), _labelRoles(labelRoles), _notes(notes), _survey(map) {
    if (overrules.has(Role::Solid)) {
        chooseWhere([&](const Layer& layer) { return labelRoles.ofLayer(layer) == Role::Solid; });
    } else {
        guessLayers();
    }
}

// Tries each sign of ground in turn, from the surest to the weakest, until one gives some. The
// tiles' own flags come after the layers' names, since a background often reuses flagged tiles.
void SolidLayers::guessLayers() {
    chooseWhere(isLabelledSolid);
    if (!hasTileLayer()) { // Solid objects may be just a few platforms above a ground of tiles.
        chooseByTiles(isMarkedTile, Decoration::Skipped);
    }
    if (!hasAnyGround()) {
        chooseByTiles(isShapedTile, Decoration::Skipped);
    }
    if (!hasAnyGround()) {
        chooseByTiles(isMarkedTile, Decoration::Included);
    }
    if (!hasAnyGround()) {
        chooseByTiles(isShapedTile, Decoration::Included);
    }
    if (!hasAnyGround()) {
        chooseFullest();
    }
}

/// Passes over layers that are empty, or that have another role.
void SolidLayers::chooseWhere(const std::function<bool(const Layer&)>& test) {
    for (const Layer& layer : _map.layers) {
        if (!_survey.hasTiles(layer) && layer.objects.empty()) {
            continue;
        }
        const Role role = _labelRoles.ofLayer(layer);
        if ((role == Role::None || role == Role::Solid) && test(layer)) {
            choose(layer);
        }
    }
}

void SolidLayers::chooseByTiles(TileSurvey::TileTest test, Decoration decoration) {
    chooseWhere([&](const Layer& layer) {
        const bool isSkipped = decoration == Decoration::Skipped && isDecoration(layer);
        return solidFlag(layer).value_or(!isSkipped) && _survey.usesTile(layer, test);
    });
}

void SolidLayers::chooseFullest() {
    const Layer* fullest = nullptr;
    std::pair<bool, std::ptrdiff_t> bestMerit{false, 0};
    for (const Layer& layer : _map.layers) {
        const std::ptrdiff_t filled =
            std::ssize(layer.grid.cells) - std::ranges::count(layer.grid.cells, Cell{});
        if (filled == 0 || _labelRoles.ofLayer(layer) != Role::None ||
            !solidFlag(layer).value_or(true)) {
            continue;
        }
        // Pairs compare by their first part, so any other layer beats the fullest decoration.
        const std::pair merit{!isDecoration(layer), filled};
        if (merit > bestMerit) {
            bestMerit = merit;
            fullest = &layer;
        }
    }
    chooseWhere([&](const Layer& layer) { return &layer == fullest; });
}

/// An author who marked some of a layer's tiles, or gave some shapes, had a reason to leave others.
void SolidLayers::choose(const Layer& layer) {
    if (_overrules.has(Role::Solid)) {
        addWhole(layer);
        return;
    }
    std::string reason = "the layer " + inQuotes(layer.name);
    if (_survey.usesTile(layer, isMarkedTile) ||
        std::ranges::any_of(layer.objects, isMarkedTileObject)) {
        _chosen[&layer] = Colliding::WhatIsMarked;
        reason += " (what is marked as colliding)";
    } else if (_survey.usesTile(layer, isShapedTile)) {
        _chosen[&layer] = Colliding::AllButOrnaments;
        reason += " (but not water, or lone tiles from tilesets with no collision shapes)";
    } else {
        _chosen[&layer] = Colliding::Everything;
    }
    _notes.addReason(Role::Solid, reason);
}

bool SolidLayers::hasTileLayer() const {
    return std::ranges::any_of(_map.layers, [&](const Layer& layer) {
        return layer.kind == Layer::Kind::Tiles && contains(layer);
    });
}

bool SolidLayers::hasAnyGround() const {
    if (!_chosen.empty()) {
        return true;
    }
    for (const Layer& layer : _map.layers) {
        for (const Object& object : layer.objects) {
            if (solidFlag(object).value_or(false) || isOurGround(object)) {
                return true;
            }
        }
    }
    return false;
}

bool SolidLayers::collides(std::uint32_t id, const Tile& tile, const Layer& layer) const {
    if (!contains(layer)) {
        return false;
    }
    if (const std::optional<bool> flag = solidFlag(tile)) {
        return *flag;
    }
    const Colliding colliding = _chosen.at(&layer);
    if (colliding == Colliding::Everything || isShapedTile(tile)) {
        return true;
    }
    return colliding == Colliding::AllButOrnaments && !_survey.isLoneOrnament(id) &&
           !isWaterTile(tile);
}

bool SolidLayers::collides(const Object& object, const Layer& layer) const {
    const std::optional<bool> flag = solidFlag(object);
    if (flag && !_overrules.has(Role::Solid)) {
        return *flag;
    }
    const bool isPlainShape = object.tile.id == 0;
    return contains(layer) && (isPlainShape || _chosen.at(&layer) == Colliding::Everything);
}

} // namespace cogwick::maps

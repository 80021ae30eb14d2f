#include "import/guessing/SolidLayers.h"

#include "core/PlainText.h"
#include "import/guessing/Tracing.h"
#include "import/guessing/Words.h"

#include <algorithm>
#include <filesystem>

namespace cogwick::maps {
namespace {

bool isShapedTile(const Tile& tile) {
    return !tile.shapes.empty();
}

bool isWaterTile(const Tile& tile) {
    const std::string imageName = std::filesystem::path(tile.image.path).stem().string();
    return mentions({.name = imageName, .type = tile.type}, {"water"});
}

} // namespace

bool isOurGround(const Labels& labels) {
    return labels.type == "Block" || labels.type == "Terrain";
}

SolidLayers::SolidLayers(Clues& clues, const Reading& reading, LabelRoles& labelRoles, Notes& notes)
    : _clues(clues), _map(clues.map), _reading(reading), _labelRoles(labelRoles), _notes(notes) {
    _hasMarksNamedGround = std::ranges::any_of(_map.layers, [&](const Layer& layer) {
        return layer.use == Layer::Use::Marks && labelRoles.saysGround({layer.name});
    });
    if (clues.overrules.has(Role::Solid)) {
        chooseWhere([&](const Layer& layer) { return labelRoles.ofLayer(layer) == Role::Solid; });
    } else {
        guessLayers();
    }
    _hasFirmGround = std::ranges::any_of(_chosen, [&](const auto& chosen) {
        const Layer& layer = *chosen.first;
        const auto isNoPlatform = [](const Tile& tile) { return !mentions(tile, {"platform"}); };
        return !mentions({layer.name}, {"platform"}) ||
               clues.survey.usesTile(layer, [&](const Tile& tile) {
                   return isNoPlatform(tile) && labelRoles.saysGround(tile);
               });
    });
}

bool SolidLayers::isMarked(const Labels& labels) const {
    return solidFlag(labels, _reading.isForeign).value_or(false);
}

bool SolidLayers::isForCollisions(const Layer& layer) const {
    return layer.use == Layer::Use::Marks || !layer.visible ||
           mentions({layer.name, layer.type}, {"collision", "collider", "hitbox", "physics"});
}

bool SolidLayers::marksExtras(const Layer& layer) const {
    return layer.use == Layer::Use::Marks && _hasMarksNamedGround &&
           !_labelRoles.saysGround({layer.name});
}

/// Whether its flag, or failing that its name, its class or a group round it, says "ground".
bool SolidLayers::isLabelledSolid(const Layer& layer) const {
    const bool isForeign = _reading.isForeign;
    if (const std::optional<bool> flag = solidFlag(layer, isForeign)) {
        return *flag;
    }
    if (isDecoration(layer, isForeign) || (isForeign && layer.parallax != Vec2{1, 1})) {
        return false;
    }
    const auto isSolidGroup = [&](const Labels& group) {
        return solidFlag(group, isForeign)
            .value_or(_labelRoles.saysGround({group.name}) && !isDecoration(group, isForeign));
    };
    return layer.use == Layer::Use::Marks || _labelRoles.saysGround({layer.name, layer.type}) ||
           std::ranges::any_of(layer.groups, isSolidGroup);
}

// Tries each sign of ground in turn, from the surest to the weakest, until one gives some. The
// tiles' own flags come after the layers' names, since a background often reuses flagged tiles.
void SolidLayers::guessLayers() {
    const auto isMarkedTile = [this](const Tile& tile) {
        return isMarked(tile) || (_reading.isForeign && _labelRoles.saysGround(tile));
    };
    const auto isCollisions = [this](const Layer& layer) {
        return layer.kind == Layer::Kind::Objects || isForCollisions(layer);
    };
    chooseWhere([&](const Layer& layer) { return isCollisions(layer) && isLabelledSolid(layer); });
    std::vector<const Layer*> collisions;
    for (const Layer& layer : _reading.isForeign ? _map.layers : std::span<const Layer>()) {
        if (contains(layer)) {
            collisions.push_back(&layer);
        }
    }
    // Where an author has traced a layer with collisions, the layer is only their picture.
    const Tracing tracing(_map, collisions);
    chooseWhere([&](const Layer& layer) {
        return !isCollisions(layer) && isLabelledSolid(layer) && !tracing.follows(layer);
    });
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
    if (!hasAnyGround() || _reading.ground == Reading::Ground::OtherLayer) {
        chooseLikeliest(0);
    } else if (_reading.isForeign && _chosen.size() == 1) {
        // A few planks are seldom all the ground, if another layer has far more that looks like it.
        const Layer& only = *_chosen.begin()->first;
        const TileSurvey::Use& use = _clues.survey.useOf(only);
        if (use.cells > 0 && use.thin >= 0.9F * use.cells && !isForCollisions(only)) {
            chooseLikeliest(meritAsGround(only));
        }
    }
}

/// Passes over layers that are empty, or that have another role.
void SolidLayers::chooseWhere(const std::function<bool(const Layer&)>& test) {
    for (const Layer& layer : _map.layers) {
        if ((!_clues.survey.hasTiles(layer) && layer.objects.empty()) ||
            layer.use == Layer::Use::Art) {
            continue;
        }
        const Role role = _labelRoles.ofLayer(layer);
        if ((role == Role::None || role == Role::Solid ||
             (role == Role::Scenery && !_clues.overrules.has(role))) &&
            test(layer)) {
            choose(layer);
        }
    }
}

void SolidLayers::chooseByTiles(const TileSurvey::TileTest& test, Decoration decoration) {
    chooseWhere([&](const Layer& layer) {
        const bool isSkipped =
            decoration == Decoration::Skipped && isDecoration(layer, _reading.isForeign);
        return solidFlag(layer, _reading.isForeign).value_or(!isSkipped) &&
               _clues.survey.usesTile(layer, test);
    });
}

/// In our own maps it is how full the layer is. In others, how much of it looks like a floor.
float SolidLayers::meritAsGround(const Layer& layer) const {
    if (!_reading.isForeign) { // Any other layer beats the fullest decoration.
        return _clues.survey.useOf(layer).cells /
               (isDecoration(layer, false) ? float{maxTiles} : 1);
    }
    float floor = 0;
    for (const auto& [id, use] : _clues.survey.usesIn(layer)) {
        const bool isOrnament = _clues.shapes.formOf(id).kind == TileForm::Kind::Ornament;
        floor += (isOrnament ? 0 : use.tops) + use.cells / 1000;
    }
    // To many authors the foreground is simply where the game is.
    const float likelihood =
        isBackdrop(layer)                              ? 0.05F
        : mentions({layer.name}, {"foreground", "fg"}) ? 0.6F
        : isDecoration(layer, true) ||
                mentions({layer.name}, {"entity", "entities", "spawn", "object"})
            ? 0.15F
            : 1;
    return floor * likelihood;
}

void SolidLayers::chooseLikeliest(float leastMerit) {
    struct Merit {
        float sum = 0;
        const Layer* layer = nullptr;
    };
    // The rooms of one map have layers of the same names, which count as one.
    std::map<std::pair<std::string, const Layer*>, Merit> merits;
    const auto keyOf = [&](const Layer& layer) {
        return std::pair(layer.name, _map.rooms.empty() ? &layer : nullptr);
    };
    for (const Layer& layer : _map.layers) {
        const Role role = _labelRoles.ofLayer(layer);
        if (_clues.survey.hasTiles(layer) && !contains(layer) && layer.use != Layer::Use::Art &&
            (role == Role::None || role == Role::Scenery) &&
            solidFlag(layer, _reading.isForeign).value_or(true)) {
            Merit& merit = merits[keyOf(layer)];
            merit.sum += meritAsGround(layer);
            merit.layer = &layer;
        }
    }
    std::vector<Merit> ranked;
    ranked.reserve(merits.size());
    for (const auto& [key, merit] : merits) {
        ranked.push_back(merit);
    }
    std::ranges::sort(ranked, {},
                      [](const Merit& merit) { return std::pair(-merit.sum, merit.layer); });
    const std::size_t rank =
        _reading.ground == Reading::Ground::OtherLayer && !hasAnyGround() ? 1 : 0;
    if (rank < ranked.size() && ranked[rank].sum > leastMerit) {
        chooseWhere([&](const Layer& layer) { return keyOf(layer) == keyOf(*ranked[rank].layer); });
    }
}

/// An author who marked some of a layer's tiles, or gave some shapes, had a reason to leave others.
void SolidLayers::choose(const Layer& layer) {
    if (_clues.overrules.has(Role::Solid)) {
        addWhole(layer);
        return;
    }
    // Among plain shapes, a flag on one doesn't make the rest less solid. But where many are
    // called ground, those that are called something else aren't.
    const auto isMarkedObject = [&](const Object& object) {
        return object.tile.id != 0 && isMarked(object);
    };
    const auto called = std::ranges::count_if(layer.objects, [&](const Object& object) {
        return _reading.isForeign && _labelRoles.saysGround(object);
    });
    const bool isForOtherThingsToo = !isLabelledSolid(layer) || marksExtras(layer);
    const auto isSolidTile = [&](const Tile& tile) {
        return isMarked(tile) ||
               (_reading.isForeign && isForOtherThingsToo && _labelRoles.saysGround(tile));
    };
    std::string reason = "the layer " + inQuotes(layer.name);
    if (_clues.survey.usesTile(layer, isSolidTile) ||
        std::ranges::any_of(layer.objects, isMarkedObject) ||
        3 * called > std::ssize(layer.objects)) {
        _chosen[&layer] = Colliding::WhatIsMarked;
        reason += " (what is marked as colliding)";
    } else if (_clues.survey.usesTile(layer, isShapedTile)) {
        _chosen[&layer] = Colliding::AllButOrnaments;
        reason += " (but not water, or lone tiles from tilesets with no collision shapes)";
    } else {
        _chosen[&layer] = Colliding::Everything;
    }
    _notes.addReason(Role::Solid, reason);
}

bool SolidLayers::hasTileLayer() const {
    return std::ranges::any_of(
        _chosen, [](const auto& chosen) { return chosen.first->kind == Layer::Kind::Tiles; });
}

bool SolidLayers::hasAnyGround() const {
    float width =
        0; // Of the objects that are called ground. A few may be only the map's side walls.
    for (const Layer& layer : _chosen.empty() ? _map.layers : std::span<const Layer>()) {
        for (const Object& object : layer.objects) {
            if (isMarked(object) || (!_reading.isForeign && isOurGround(object))) {
                return true;
            }
            width += collides(object, layer) ? _map.rectOf(object).size.x : 0;
        }
    }
    return !_chosen.empty() || width > _map.size.x * 0.6F;
}

bool SolidLayers::collides(std::uint32_t id, const Tile& tile, const Layer& layer) const {
    if (!contains(layer)) {
        return false;
    }
    if (const std::optional<bool> flag = solidFlag(tile, _reading.isForeign)) {
        return *flag;
    }
    const Colliding colliding = _chosen.at(&layer);
    if (colliding == Colliding::Everything || isShapedTile(tile) ||
        (_reading.isForeign && _labelRoles.saysGround(tile))) {
        return true;
    }
    return colliding == Colliding::AllButOrnaments && !_clues.survey.isLoneOrnament(id) &&
           !isWaterTile(tile);
}

bool SolidLayers::collides(const Object& object, const Layer& layer) const {
    const std::optional<bool> flag = solidFlag(object, _reading.isForeign);
    if (flag && !_clues.overrules.has(Role::Solid)) {
        return *flag;
    }
    if (_reading.isForeign && !isDecoration(layer, true) && _labelRoles.saysGround(object)) {
        return true;
    }
    const bool isNamed = !object.name.empty() || !object.type.empty();
    const bool isPlainShape = object.tile.id == 0;
    return contains(layer) && (_chosen.at(&layer) == Colliding::Everything ||
                               (isPlainShape && !(_reading.isForeign && isNamed)));
}

} // namespace cogwick::maps

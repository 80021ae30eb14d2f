#pragma once

#include "import/guessing/LabelRoles.h"
#include "import/guessing/TileSurvey.h"

#include <functional>
#include <map>

namespace cogwick::maps {

/// Guesses which layers are the ground, and which of the things in them collide.
class SolidLayers {
public:
    SolidLayers(const Map& map, const Overrules& overrules, LabelRoles& labelRoles, Notes& notes);

    bool contains(const Layer& layer) const { return _chosen.contains(&layer); }
    /// Makes the layer solid throughout.
    void addWhole(const Layer& layer) { _chosen[&layer] = Colliding::Everything; }

    /// Whether the tile is ground where it lies in that layer.
    bool collides(std::uint32_t id, const Tile& tile, const Layer& layer) const;
    /// An object that is marked as solid is ground in any layer.
    bool collides(const Object& object, const Layer& layer) const;

private:
    /// What collides in a solid layer. A tile with a collision shape does in all three, and a
    /// tile's own flag has the last word.
    enum class Colliding : std::uint8_t { Everything, WhatIsMarked, AllButOrnaments };
    enum class Decoration : std::uint8_t { Skipped, Included };

    void guessLayers();
    void chooseWhere(const std::function<bool(const Layer&)>& test);
    void chooseByTiles(TileSurvey::TileTest test, Decoration decoration);
    void chooseFullest();
    void choose(const Layer& layer);
    bool hasTileLayer() const;
    bool hasAnyGround() const;

    const Map& _map;
    const Overrules& _overrules;
    LabelRoles& _labelRoles;
    Notes& _notes;
    TileSurvey _survey;
    std::map<const Layer*, Colliding> _chosen;
};

/// Whether its class is one of our own two for plain ground.
bool isOurGround(const Labels& labels);

} // namespace cogwick::maps

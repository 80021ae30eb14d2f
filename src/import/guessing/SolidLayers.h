#pragma once

#include "import/guessing/Clues.h"
#include "import/guessing/LabelRoles.h"
#include "import/guessing/Reading.h"

#include <functional>
#include <map>

namespace cogwick::maps {

/// Guesses which layers are the ground, and which of the things in them collide.
class SolidLayers {
public:
    SolidLayers(Clues& clues, const Reading& reading, LabelRoles& labelRoles, Notes& notes);

    bool contains(const Layer& layer) const { return _chosen.contains(&layer); }
    /// Makes the layer solid, whatever its tiles are marked as.
    void addWhole(const Layer& layer) { _chosen[&layer] = Colliding::Everything; }

    /// Whether the tile is ground where it lies in that layer, going by labels alone.
    bool collides(std::uint32_t id, const Tile& tile, const Layer& layer) const;
    /// An object that is marked as solid is ground in any layer.
    bool collides(const Object& object, const Layer& layer) const;
    /// Whether the layer is there only to collide, so that how its tiles look says little.
    bool isForCollisions(const Layer& layer) const;
    /// Whether some layer of ground is more than floating platforms.
    bool hasFirmGround() const { return _hasFirmGround; }
    /// Whether it is a layer of marks beside another that is named for the ground.
    bool marksExtras(const Layer& layer) const;

private:
    /// What collides in a solid layer. A tile with a collision shape does in all three, and a
    /// tile's own flag has the last word.
    enum class Colliding : std::uint8_t { Everything, WhatIsMarked, AllButOrnaments };
    enum class Decoration : std::uint8_t { Skipped, Included };

    void guessLayers();
    void chooseWhere(const std::function<bool(const Layer&)>& test);
    void chooseByTiles(const TileSurvey::TileTest& test, Decoration decoration);
    void chooseLikeliest(float leastMerit);
    float meritAsGround(const Layer& layer) const;
    void choose(const Layer& layer);
    bool isLabelledSolid(const Layer& layer) const;
    bool isMarked(const Labels& labels) const;
    bool hasTileLayer() const;
    bool hasAnyGround() const;

    Clues& _clues;
    const Map& _map;
    Reading _reading;
    LabelRoles& _labelRoles;
    Notes& _notes;
    std::map<const Layer*, Colliding> _chosen;
    bool _hasMarksNamedGround = false;
    bool _hasFirmGround = false;
};

/// Whether its class is one of our own two for plain ground.
bool isOurGround(const Labels& labels);

} // namespace cogwick::maps

#pragma once

#include "import/guessing/LabelRoles.h"
#include "import/guessing/SolidLayers.h"

namespace cogwick::maps {

/// Says what each tile and object of a map is for. Its own labels count first, then its layer's,
/// then weaker signs such as its picture, and last whether it is part of the ground.
class Roles {
public:
    Roles(Clues& clues, const Reading& reading, Notes& notes);

    /// A tile that is no part of its layer's role, such as grass on a solid layer, has None.
    Role ofTile(std::uint32_t id, const Layer& layer);
    Role ofObject(const Object& object, const Layer& layer);

    bool isSolid(const Layer& layer) const { return _solidLayers.contains(layer); }
    bool isOverruled(Role role) const { return _clues.overrules.has(role); }
    bool isForeign() const { return _reading.isForeign; }

    /// If nothing solid lies below that pixel, makes solid a tile layer that would give a floor.
    void requireFloorUnder(Vec2 start);

private:
    Role guessTile(std::uint32_t id, const Layer& layer);
    Role guessTileAsGround(std::uint32_t id, const Tile& tile, const Layer& layer);
    Role guessTileByForm(std::uint32_t id, const Layer& layer);
    bool isMostlyOrnaments(const Layer& layer);
    void findSkyAt(Vec2 start);
    Role guessObject(const Object& object, const Layer& layer);
    Role guessObjectAsGround(const Object& object, const Layer& layer);
    bool hasFloorUnder(Vec2 start, const Layer& layer);

    Clues& _clues;
    const Map& _map;
    Reading _reading;
    Notes& _notes;
    LabelRoles _labelRoles;
    SolidLayers _solidLayers;
    std::set<std::uint32_t> _skyTiles; ///< They fill the air of a solid layer.
    std::map<const Layer*, bool> _isMostlyOrnaments;
};

} // namespace cogwick::maps

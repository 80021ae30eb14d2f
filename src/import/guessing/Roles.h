#pragma once

#include "import/guessing/LabelRoles.h"
#include "import/guessing/SolidLayers.h"

namespace cogwick::maps {

/// Says what each tile and object of a map is for. Its own labels count first, then its layer's,
/// and last whether it is part of the ground.
class Roles {
public:
    Roles(const Map& map, const Overrules& overrules, Notes& notes);

    /// A tile that is no part of its layer's role, such as grass on a solid layer, has None.
    Role ofTile(std::uint32_t id, const Layer& layer);
    Role ofObject(const Object& object, const Layer& layer);

    bool isSolid(const Layer& layer) const { return _solidLayers.contains(layer); }
    bool isOverruled(Role role) const { return _overrules.has(role); }

    /// If nothing solid lies below that pixel, makes solid a tile layer that would give a floor.
    void requireFloorUnder(Vec2 start);

private:
    Role guessObject(const Object& object, const Layer& layer);
    Role guessObjectAsGround(const Object& object, const Layer& layer);
    bool hasFloorUnder(Vec2 start, const Layer& layer);

    const Map& _map;
    const Overrules& _overrules;
    Notes& _notes;
    LabelRoles _labelRoles;
    SolidLayers _solidLayers;
};

} // namespace cogwick::maps

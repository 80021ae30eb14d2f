#pragma once

#include "import/guessing/Notes.h"
#include "import/guessing/Overrules.h"

#include <bitset>
#include <map>

namespace cogwick::maps {

/// The role that a thing's own class, name and properties give it, wherever it lies. It is Solid
/// only if the map lists it so, since guessing the ground takes more than words.
class LabelRoles {
public:
    LabelRoles(const Map& map, const Overrules& overrules, bool isForeign, Notes& notes)
        : _map(map), _overrules(overrules), _isForeign(isForeign), _notes(notes) {}

    Role ofTile(const Tile& tile) { return of(tile, "tile"); }
    Role ofObject(const Object& object) { return of(object, "object"); }
    /// A layer with no role of its own has that of the nearest group round it.
    Role ofLayer(const Layer& layer);
    /// Whether its class, its name or its kind is a word for ground.
    bool saysGround(const Labels& labels);

    // Weaker signs, for when labels say nothing. They count only in another game's map.
    Role byKeys(const Labels& labels);
    /// By the name of the tile's image.
    Role byFileName(std::uint32_t tileId);

private:
    using RoleSet = std::bitset<static_cast<std::size_t>(Role::None)>;

    /// `noun` is what a note calls the thing.
    Role of(const Labels& labels, std::string_view noun);
    /// The first of the `allowed` roles that the label speaks of, which is noted if it is one to
    /// play.
    Role firstIn(std::string_view label, RoleSet allowed, std::string_view noun,
                 std::string_view kind);
    RoleSet rolesIn(std::string_view label);

    const Map& _map;
    const Overrules& _overrules;
    bool _isForeign;
    Notes& _notes;
    // Remembered, since many objects ask about one layer or one label.
    std::map<const Layer*, Role> _layerRoles;
    std::map<std::string, RoleSet, std::less<>> _labelRoles;
};

} // namespace cogwick::maps

#pragma once

#include "import/guessing/Notes.h"
#include "import/guessing/Overrules.h"

#include <map>

namespace cogwick::maps {

/// The role that a thing's own class, name and properties give it, wherever it lies. It is Solid
/// only if the map lists it so, since guessing the ground takes more than words.
class LabelRoles {
public:
    LabelRoles(const Overrules& overrules, Notes& notes) : _overrules(overrules), _notes(notes) {}

    Role ofTile(const Tile& tile) { return of(tile, "tile"); }
    Role ofObject(const Object& object) { return of(object, "object"); }
    /// A layer with no role of its own has that of the nearest group round it.
    Role ofLayer(const Layer& layer);

private:
    /// `noun` is what a note calls the thing.
    Role of(const Labels& labels, std::string_view noun);

    const Overrules& _overrules;
    Notes& _notes;
    std::map<const Layer*, Role>
        _layerRoles; ///< Remembered, since each object asks for its layer's.
};

} // namespace cogwick::maps

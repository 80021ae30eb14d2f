#pragma once

#include "cogwick/level/Level.h"
#include "io/Problems.h"

namespace cogwick {

/// Gathers a level's own collision layers. A layer exists as soon as an object is on it, so there
/// is no list of them to keep.
class LayerNames {
public:
    /// For a field that has a value and that `namesLayers`.
    void note(LevelObject& object, const FieldSpec& field, const Place& place, Problems& problems);
    /// Warns of masks that name a layer with nothing on it.
    OwnLayers finish(Problems& problems) const;

private:
    struct MaskEntry {
        std::string name;
        const FieldSpec* field;
        Place place;
    };

    bool has(std::string_view name) const;

    std::shared_ptr<OwnLayers> _own = std::make_shared<OwnLayers>();
    std::vector<MaskEntry> _unmet; ///< Named before any object was on them.
};

} // namespace cogwick

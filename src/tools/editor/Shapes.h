#pragma once

#include "tools/editor/Edits.h"
#include "tools/editor/Samples.h"

namespace cogwick {

/// Something on a selected object that can be dragged.
struct Handle {
    enum class Kind : std::uint8_t { Corner, Turn, Point, NewPoint };

    Kind kind;
    Vec2 place;
    Vec2 corner{};          ///< Which one: -1 or 1 on each axis.
    std::string_view key{}; ///< Of the field that has the point.
    std::size_t at = 0;     ///< Its index there.
};

/// Where a document's objects are, as far as pointing at them goes.
class Shapes {
public:
    Shapes(const LevelDocument& document, Samples& samples)
        : _document(document), _samples(samples) {}

    /// Even for a type whose size is in no field. Nothing if it has no position.
    std::optional<RotatedRectF> rectOf(const LevelObject& object) const;
    /// Its points, its path or its span. A closed one ends where it starts.
    static Polygon lineOf(const LevelObject& object);

    /// The smallest thing there that counts. `pixel` is the size of one, in metres.
    std::optional<std::size_t> objectAt(Vec2 point, float pixel,
                                        const std::function<bool(std::size_t)>& counts = {}) const;
    /// Those wholly inside.
    edits::Selection objectsIn(const RectF& area) const;
    std::vector<Handle> handlesOf(std::size_t index, float pixel) const;

private:
    const LevelDocument& _document;
    Samples& _samples;
};

} // namespace cogwick

#pragma once

#include "tools/editor/Links.h"
#include "tools/editor/Samples.h"

namespace cogwick {

/// Whether it joins an `a` to a `b`.
bool isJoint(const EntitySchema& schema);

/// Where a document's objects are, as far as pointing at them goes. `pixel` is the size of one, in
/// metres.
class Shapes {
public:
    using Filter = std::function<bool(const edits::Target&)>;

    Shapes(const LevelDocument& document, Samples& samples)
        : _document(document), _samples(samples) {}

    const LevelDocument& document() const { return _document; }
    /// Even for a type whose size is in no field, or a joint at its body's centre. Nothing if it
    /// has no position.
    std::optional<RotatedRectF> rectOf(const LevelObject& object) const;
    /// Its points, its path or its span. A closed one ends where it starts.
    static Polygon lineOf(const LevelObject& object);
    /// Of a prefab's instance, in their places. Anything else has none.
    std::vector<LevelObject> partsOf(std::size_t index) const;
    /// Those of them that have a place, or else the object itself.
    std::vector<edits::Target> piecesOf(std::size_t index) const;
    RectF boundsOf(const edits::Selection& selection) const;

    /// The smallest thing there that counts, and isn't hidden.
    std::optional<edits::Target> targetAt(Vec2 point, float pixel, const Filter& counts = {}) const;
    /// It is neither hidden nor locked.
    bool canBeSelected(std::size_t index) const;
    /// The smallest of those there.
    std::optional<std::size_t> objectAt(Vec2 point, float pixel) const;
    /// Those wholly inside.
    edits::Selection objectsIn(const RectF& area) const;

private:
    /// Its rectangle, down to its foot: a see-saw has a stand.
    std::optional<RotatedRectF> coverOf(const LevelObject& object) const;
    std::optional<float> areaIfHit(const LevelObject& object, Vec2 point, float pixel) const;

    const LevelDocument& _document;
    Samples& _samples;
};

} // namespace cogwick

#pragma once

#include "tools/editor/Shapes.h"

namespace cogwick {

/// A number of a joint as a knob on a ring or a rail: a limit, or a motor's speed.
struct Dial {
    std::string_view key;
    std::optional<std::size_t> part{}; ///< Of a pair: 0 is the low, and 1 the high.
    Vec2 origin{};
    Vec2 way{};       ///< Along the rail, or toward the ring's zero.
    float radius = 0; ///< Zero for a rail.
    float scale = 1;  ///< Of the value to a degree round the ring, or to a metre along the rail.
    Range range{};
    float step = 1;
    Vec2 values{};      ///< Of the whole field. A single number is in x.
    bool isSet = false; ///< Otherwise the values are only where the knob waits.

    float value() const { return part == 1U ? values.y : values.x; }
    Vec2 placeOf(float number) const;
    /// From zero to the knob.
    Polygon track() const;
    /// The field, with the knob dragged there. Without `snaps` the steps are ten times finer.
    FieldValue valueAt(Vec2 point, bool snaps) const;
};

/// None unless it is a joint.
std::vector<Dial> dialsOf(const Shapes& shapes, const LevelObject& object, float pixel);

} // namespace cogwick

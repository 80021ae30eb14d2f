#pragma once

#include "cogwick/level/Level.h"

namespace cogwick {

/// Where an instance puts its prefab's objects. Every mix of flips and turns comes down to one
/// mirror from left to right, or none, and then one turn.
class Placement {
public:
    /// From the instance's `position`, `angle` and `flip`.
    explicit Placement(const LevelObject& instance);

    /// From left to right, about the upright line at `x`.
    static Placement mirrorAt(float x) { return Placement(Vec2{2 * x, 0}); }

    /// Moves, turns and mirrors an object, by what its table says of each field.
    void apply(LevelObject& object) const;

private:
    explicit Placement(Vec2 position) : _position(position), _degrees(0), _isMirrored(true) {}

    Vec2 turned(Vec2 direction) const;
    /// Nothing if the field stays as it is.
    std::optional<FieldValue> placed(const FieldSpec& field, const FieldValue& value) const;

    Vec2 _position;
    double _degrees;
    bool _isMirrored = false;
};

/// Adds x to its `flip`, or takes it out. That comes before its `angle`, and x is the last flip.
void toggleFlipX(LevelObject& object);

} // namespace cogwick

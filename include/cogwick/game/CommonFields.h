#pragma once

#include "cogwick/game/RigidObject.h"
#include "cogwick/level/Level.h"

/// Rows that many entities' field tables share, and what they mean.
namespace cogwick::fields {

using Rows = std::vector<FieldSpec>;

/// Thinner shapes than this are unreliable in Box2D.
inline constexpr double minSize = 0.05; // m

FieldSpec position();
FieldSpec size(Vec2 fallback);
FieldSpec radius(double fallback, std::string_view help);
FieldSpec angle();
FieldSpec oneWay();
FieldSpec number(std::string_view key, double fallback, Range range, std::string_view help);
FieldSpec flag(std::string_view key, bool fallback, std::string_view help);
/// The first choice is the default.
FieldSpec choice(std::string_view key, const std::vector<std::string_view>& choices,
                 std::string_view help);

/// For anything solid: its material, its collision filter and its collider's offset.
Rows solid(Substance fallback);
/// For anything that falls: mass, damping, rotation lock, kinematic, velocity and coming back.
Rows loose();

/// For a WireSource: `target`, `reverse` and `showWires`.
Rows wires();
/// For EntitySchema::takesWires.
bool always(const LevelObject& object);
/// For EntitySchema::footDepth, of a type that has a size but doesn't stand on the ground.
float floats(const LevelObject& object);
/// For something with no weight that can ride on another object.
FieldSpec mount();

/// Joins groups of rows, and adds those that every entity has: `name`, `layer`, `frozen` and the
/// ones for an image of its own.
Rows table(std::initializer_list<Rows> groups);

/// Reads whichever of the rows above the object has.
RigidDef rigidDef(const LevelObject& object, CollisionCategory category);

} // namespace cogwick::fields

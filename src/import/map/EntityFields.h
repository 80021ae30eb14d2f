#pragma once

#include "cogwick/level/Level.h"
#include "import/map/Map.h"

// Filling in an entity's fields from what a map says.
namespace cogwick::maps {

/// The map property that says what a point marks, and its two values.
inline constexpr std::string_view pointsKey = "cogwick.points";
inline constexpr std::string_view feetRule = "feet";
inline constexpr std::string_view centresRule = "centres";

bool isEnemy(const EntitySchema& schema);

/// Whether an object's own place, shape and look supply the field, so that it needs no property.
bool comesFromTheObjectItself(const EntitySchema& schema, const FieldSpec& field);

/// Sets the position, size, radius and angle, as far as the entity's type has them.
void fitToRect(LevelObject& entity, const RotatedRectF& rect);

/// Mirrors its picture as that tile is mirrored.
void setFlips(LevelObject& entity, Cell tile);

/// Moves an entity so that it stands on that point. One that hangs or floats is centred on it.
void standOn(LevelObject& entity, Vec2 point);

/// Reads a property's text as a field, or warns of why it can't.
void setField(FieldValues& values, const FieldSpec& field, const Property& property,
              const Place& place, Problems& problems);

/// Reports, as an error, the first value that a native level would refuse. False if there is one.
bool checkRanges(const FieldValues& values, const Place& place, Problems& problems);

} // namespace cogwick::maps

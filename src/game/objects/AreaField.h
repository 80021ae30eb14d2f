#pragma once

#include "cogwick/level/Level.h"

namespace cogwick {

/// Why the points of that field aren't a polygon that RigidObject::addArea() can fill.
std::optional<FieldFault> checkArea(const LevelObject& object, std::string_view key);

} // namespace cogwick

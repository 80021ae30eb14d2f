#pragma once

#include "cogwick/level/Level.h"

namespace cogwick {

/// The entity types and their fields, as Tiled's object types file.
std::string tiledObjectTypes(const Schemas& schemas);

} // namespace cogwick

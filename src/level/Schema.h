#pragma once

#include "cogwick/level/Level.h"

namespace cogwick {

/// The native format as a JSON Schema, draft 7, in the spelling that Cogwick itself writes.
std::string jsonSchema(const Schemas& schemas);

/// The entity types and their fields, as Tiled's object types file.
std::string tiledObjectTypes(const Schemas& schemas);

} // namespace cogwick

#pragma once

#include "cogwick/level/Level.h"

namespace cogwick {

/// The native format as a JSON Schema, draft 7, in the spelling that Cogwick itself writes.
std::string jsonSchema(const Schemas& schemas);

} // namespace cogwick

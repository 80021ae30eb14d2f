#pragma once

#include "import/map/Map.h"
#include "import/reading/Node.h"

namespace cogwick::ldtk {

/// A project, or one of its levels' files.
bool isLdtk(const JsonValue& root);

/// The level of that name and all that it joins, as one map. With no name, it is the first level
/// that has a start. The faults of its parts go to the file's log, and any other is thrown.
maps::Map readProject(const maps::File& file, std::string_view level);

/// A note that speaks of map properties, reworded for level fields.
std::string inLdtksTerms(std::string note);

} // namespace cogwick::ldtk

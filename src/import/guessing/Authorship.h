#pragma once

#include "cogwick/level/Level.h"
#include "import/guessing/Notes.h"
#include "import/map/Map.h"

namespace cogwick::maps {

/// The map property that settles it, with `ours` or `theirs`.
inline constexpr std::string_view classesKey = "cogwick.classes";

/// Whether its classes name our entities, and aren't words of another game. Where that is a guess
/// that matters, it adds a note.
bool isMadeForCogwick(const Map& map, const Schemas& schemas, Notes& notes, Problems& problems);

} // namespace cogwick::maps

#pragma once

#include "import/map/Map.h"
#include "import/reading/Node.h"

namespace cogwick::tiled {

/// The faults of its parts go to the file's log. Throws FileError if it is no map to be read.
maps::Map readMap(const maps::File& file);

} // namespace cogwick::tiled

#pragma once

#include "import/guessing/Overrules.h"
#include "import/guessing/TileShapes.h"
#include "import/guessing/TileSurvey.h"

namespace cogwick::maps {

/// What is known of a map before anything is guessed. Every reading of it shares these.
struct Clues {
    const Map& map;
    Overrules overrules;
    TileSurvey survey;
    TileShapes shapes;
};

} // namespace cogwick::maps

#pragma once

#include "cogwick/game/Catalogue.h"

namespace cogwick {

struct JumpArc {
    std::string_view name;
    Polygon feet; ///< From the take-off at (0, 0), going right, until well below it.
};

/// A walking jump, a running jump, and one with a dash at its top, found by playing them with the
/// level's own player and gravity.
std::vector<JumpArc> simulateJumps(const Level& level, const Catalogue& catalogue);

} // namespace cogwick

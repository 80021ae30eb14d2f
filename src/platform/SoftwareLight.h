#pragma once

#include "platform/LightMap.h"

namespace cogwick {

/// Applies a light map straight to a surface's pixels. SDL's software renderer would
/// take longer to stretch and blend it than to draw all the rest of the frame.
/// Returns false, and does nothing, if it can't work on pixels of that format.
bool applyLightInPlace(SDL_Surface& surface, const LightMap& map);

} // namespace cogwick

#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/level/Level.h"

namespace cogwick {

/// Fills a screen list with the sky and the distant land or walls. `travel` is how far the camera
/// is from where the level began.
void drawBackdrop(DrawList& list, const Level& level, Vec2 travel, float time);

/// Fireflies, snow or dust, for a world list.
void drawWeather(DrawList& list, const Level& level, float time);

} // namespace cogwick

#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

/// Fills a screen list with the sky and the distant land. `travel` is how far the camera is from
/// where the level began.
void drawBackdrop(DrawList& list, Vec2 travel, float time);

/// Fireflies, for a world list.
void drawWeather(DrawList& list, float time);

} // namespace cogwick

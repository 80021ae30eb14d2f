#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

/// Appends the sprites and shapes of `picture`, made to fit in `area`. It leaves out what wouldn't
/// show at that size: text, painted ground, and effects such as a glow.
void drawThumbnail(DrawList& list, const DrawList& picture, const RectF& area);

} // namespace cogwick

#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

/// Appends the sprites and shapes of `picture`, made to fit in `area`. It leaves out what wouldn't
/// show at that size: text, and effects such as a glow.
void drawThumbnail(DrawList& list, const DrawList& picture, const RectF& area);
/// The same at a chosen scale, place and angle.
void drawMoved(DrawList& list, const DrawList& picture, float scale, Vec2 shift, float angle = 0);

} // namespace cogwick

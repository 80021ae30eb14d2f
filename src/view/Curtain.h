#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

/// Covers a screen list but for a cog-shaped hole at `center`, which is gone when `closed` is 1.
void drawCurtain(DrawList& list, Vec2 center, float closed);
/// The same with no movement.
void drawFade(DrawList& list, float closed);

} // namespace cogwick

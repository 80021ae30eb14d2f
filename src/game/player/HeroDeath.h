#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

/// The hero `seconds` after its death: it stiffens, its flame goes out, and it falls to pieces.
void drawHeroDying(DrawList& list, Vec2 center, float facing, float seconds);

} // namespace cogwick

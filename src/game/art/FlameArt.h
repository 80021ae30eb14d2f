#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

/// Tongues of flame all over an area, and their light. `strength` is from 0 to 1.
void drawFlames(DrawList& list, const RotatedRectF& area, float strength, float time,
                std::uint64_t seed);

} // namespace cogwick

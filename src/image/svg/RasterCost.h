#pragma once

#include "image/svg/Simplify.h"

namespace cogwick::svg {

/// To work one out, write it as text and have the rasteriser read it.
inline constexpr Cost costOfPoint{1000};

/// About the most that painting a coat takes, in a picture of that many pixels.
Cost rasterCostOf(const Coat& coat, Vec2 size);

} // namespace cogwick::svg

#pragma once

#include "image/svg/Simplify.h"

namespace cogwick::svg {

/// The SVG to hand to the rasteriser.
std::string toText(const SimpleDrawing& drawing);

} // namespace cogwick::svg

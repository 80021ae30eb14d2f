#pragma once

#include "image/svg/Drawing.h"

namespace cogwick::svg {

/// From a path's `d`, up to its first fault, as the standard asks. No contour is a lone point.
std::vector<Contour> parsePathData(std::string_view text);

} // namespace cogwick::svg

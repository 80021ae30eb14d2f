#pragma once

#include "cogwick/core/DrawList.h"

#include <optional>
#include <string_view>

namespace cogwick::svg {

/// From one of CSS's names, # and 3, 4, 6 or 8 digits, rgb(), rgba(), hsl() or hsla(), in any case.
std::optional<Color> parseCssColor(std::string_view text);

} // namespace cogwick::svg

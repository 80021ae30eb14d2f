#pragma once

#include <optional>
#include <string_view>

namespace cogwick {

/// A map keeps many of its numbers as text. Nothing unless all of the text is one finite number.
std::optional<double> parseNumber(std::string_view text);

} // namespace cogwick

#pragma once

#include <string>
#include <string_view>

namespace cogwick {

/// As "#rrggbb", for the type at that index in a group of the editor's palette. The group gives the
/// hue, and the index a shade of it.
std::string typeColor(std::string_view group, std::size_t index);

} // namespace cogwick

#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace cogwick {

/// `names` is in the enum's order, and must have `name`.
template <class Enum, std::size_t Count>
Enum byName(const std::array<std::string_view, Count>& names, std::string_view name) {
    return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

} // namespace cogwick

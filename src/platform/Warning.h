#pragma once

#include "core/PlainText.h"

#include <fmt/format.h>

namespace cogwick {

/// On stderr, of something that the game goes on without.
inline void warn(std::string_view message) {
    fmt::print(stderr, "cogwick: warning: {}\n", printable(message));
}

} // namespace cogwick

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cogwick {

/// On one line.
std::string toBase64(std::string_view bytes);
/// Nothing if the text has a character that is neither base64 nor a space.
std::optional<std::string> fromBase64(std::string_view text);

} // namespace cogwick

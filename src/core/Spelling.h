#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cogwick {

/// In lower case and without spaces, hyphens or underscores, so that "see-saw" is "SeeSaw". Only
/// the start of a very long word is kept.
std::string bareWord(std::string_view word);

/// The one of `known` that `word` is most likely a slip for. Nothing unless one is close.
std::optional<std::string_view> closestSpelling(std::string_view word,
                                                std::span<const std::string_view> known);

} // namespace cogwick

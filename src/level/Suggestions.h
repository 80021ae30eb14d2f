#pragma once

#include "cogwick/level/Level.h"

#include <span>
#include <string>
#include <string_view>

// What to tell someone who wrote a word that isn't known. Each answer starts with "; ".
namespace cogwick {

/// Offers what is spelt alike or means the same, and else lists `known`, which are the `plural`.
/// The schemas know the other words for their types.
std::string adviceOnWord(std::string_view word, std::span<const std::string_view> known,
                         std::string_view plural, const Schemas& schemas = {});

/// The same for the names of objects, which are the author's own, and may be many.
std::string adviceOnName(std::string_view name, std::span<const std::string_view> names);

} // namespace cogwick

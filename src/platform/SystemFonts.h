#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace cogwick {

struct FontFace {
    std::string file;
    int index = 0; ///< Within a collection.

    auto operator<=>(const FontFace&) const = default;
};

/// The code points of UTF-8 text.
std::u32string lettersOf(const std::string& text);
/// The installed font that has the most of these letters. It takes some milliseconds.
std::optional<FontFace> systemFontFor(const std::u32string& letters);

} // namespace cogwick

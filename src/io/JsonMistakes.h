#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cogwick {

/// How far the parser had come when it gave up. The numbers are offsets into the text.
struct ParserStop {
    std::optional<std::size_t> lastToken{}; ///< The last key, value or bracket that it accepted.
    bool lastWasKey = false;
    std::optional<std::size_t> openBracket{}; ///< The innermost one that isn't closed yet.
};

struct JsonMistake {
    std::size_t offset;
    std::string cause;
};

/// A parser knows only what it expected. This says what the writer most likely got wrong, and
/// where. `text` has its comments and trailing commas blanked.
JsonMistake explainMistake(std::string_view text, const ParserStop& stop);

} // namespace cogwick

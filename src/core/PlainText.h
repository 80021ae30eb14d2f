#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cogwick {

/// Changes only ASCII letters, whatever the locale.
constexpr char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Whether two words are the same but for the case of ASCII letters.
bool sameWord(std::string_view a, std::string_view b);

/// Without the spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

/// Tiled saves the same things as XML or as JSON, and this is enough to tell which.
inline bool isXml(std::string_view text) {
    return trimmed(text).starts_with('<');
}

/// "; did you mean ...?" if one of `known` is a likely spelling of `word`, or else nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

/// Of UTF-8, in which a character takes up to four bytes.
std::size_t characterCount(std::string_view text);

/// Writes control characters, and bytes that are no whole UTF-8 character, as escapes, so that
/// users' text can't steer or garble a terminal.
std::string printable(std::string_view text);

/// The start of `text`, cut between characters, with "..." if there was more.
std::string shortened(std::string_view text, std::size_t maxBytes);

/// A user's word, fit for a message: shortened and in quotes.
std::string inQuotes(std::string_view text);

/// To two decimals, so that what is all but zero doesn't print as -0.00.
inline float toHundredths(float value) {
    return std::round(value * 100) / 100 + 0.0F;
}

/// With its first letter in upper case, if that is ASCII.
std::string capitalised(std::string_view word);

/// Whether a byte of UTF-8 belongs to the character before it.
constexpr bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

} // namespace cogwick

#include "core/PlainText.h"

#include "core/Spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace cogwick {
namespace {

/// The bytes of the UTF-8 character that `text` starts with. Empty if it starts with no whole one.
std::string_view firstCharacter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) {
        return text.substr(0, 1);
    }
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    const bool isWhole = lead >= 0xC2 && lead <= 0xF4 && size <= text.size() &&
                         std::ranges::all_of(text.substr(1, size - 1), continuesCharacter);
    return text.substr(0, isWhole ? size : 0);
}

} // namespace

bool sameWord(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerCase, lowerCase);
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    const std::optional<std::string_view> close = closestSpelling(word, known);
    return close ? fmt::format("; did you mean {}?", inQuotes(*close)) : "";
}

std::size_t characterCount(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continuesCharacter));
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::string_view character = firstCharacter(text);
        const auto first = static_cast<unsigned char>(text.front());
        if (character.empty()) {
            result += fmt::format("\\x{:02x}", first);
        } else if (const auto last = static_cast<unsigned char>(character.back());
                   first < 0x20 || first == 0x7F || (first == 0xC2 && last < 0xA0)) {
            result += fmt::format("\\u{:04x}", last); // The C0 and C1 controls.
        } else {
            result += character;
        }
        text.remove_prefix(std::max<std::size_t>(character.size(), 1));
    }
    return result;
}

std::string shortened(std::string_view text, std::size_t maxBytes) {
    if (text.size() <= maxBytes) {
        return std::string(text);
    }
    while (maxBytes > 0 && continuesCharacter(text[maxBytes])) {
        --maxBytes;
    }
    return fmt::format("{}...", text.substr(0, maxBytes));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string capitalised(std::string_view word) {
    std::string result(word);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    }
    return result;
}

std::string inQuotes(std::string_view text) {
    return fmt::format("\"{}\"", shortened(text, 60));
}

} // namespace cogwick

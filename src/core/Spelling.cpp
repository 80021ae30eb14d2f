#include "core/Spelling.h"

#include "core/PlainText.h"

#include <algorithm>

namespace cogwick {
namespace {

/// An edit adds, drops or replaces a letter, or swaps two neighbours.
bool isWithinEdits(std::string_view a, std::string_view b, std::size_t edits) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    if (a.empty() || b.empty()) {
        return a.size() + b.size() <= edits;
    }
    if (edits == 0) {
        return false;
    }
    const bool areSwapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return isWithinEdits(a.substr(1), b, edits - 1) || isWithinEdits(a, b.substr(1), edits - 1) ||
           isWithinEdits(a.substr(1), b.substr(1), edits - 1) ||
           (areSwapped && isWithinEdits(a.substr(2), b.substr(2), edits - 1));
}

/// How many edits still make a slip. Short words are soon other words: Wall is no slip for Ball.
std::size_t editsAllowed(std::string_view a, std::string_view b) {
    constexpr std::size_t shortWord = 3; // letters
    constexpr std::size_t longWord = 7;
    const std::size_t shorter = std::min(characterCount(a), characterCount(b));
    const std::size_t longer = std::max(characterCount(a), characterCount(b));
    if (shorter == 0 || longer < shortWord) {
        return 0;
    }
    if (shorter >= longWord) {
        return a.front() == b.front() ? 2 : 1;
    }
    const bool onlyRhymes = a.substr(1) == b.substr(1);
    return onlyRhymes ? 0 : 1;
}

} // namespace

std::string bareWord(std::string_view word) {
    constexpr std::size_t longestWord = 64;
    std::string bare;
    for (const char letter : word.substr(0, longestWord)) {
        if (letter != ' ' && letter != '-' && letter != '_') {
            bare += lowerCase(letter);
        }
    }
    return bare;
}

std::optional<std::string_view> closestSpelling(std::string_view word,
                                                std::span<const std::string_view> known) {
    const std::string written = bareWord(word);
    std::optional<std::string_view> closest;
    std::size_t fewestEdits = SIZE_MAX;
    for (const std::string_view candidate : known) {
        const std::string meant = bareWord(candidate);
        const std::size_t allowed = editsAllowed(written, meant);
        for (std::size_t edits = 0; edits <= allowed && edits < fewestEdits; ++edits) {
            if (isWithinEdits(written, meant, edits)) {
                closest = candidate;
                fewestEdits = edits;
            }
        }
    }
    return closest;
}

} // namespace cogwick

#include "level/Suggestions.h"

#include "core/PlainText.h"
#include "core/Spelling.h"
#include "level/Synonyms.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cogwick {
namespace {

/// "Platform" of "MovingPlatform" or of "moving_Platform": in English, the last part names the
/// kind.
std::string_view lastPartOf(std::string_view word) {
    const std::size_t start = word.find_last_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ _-");
    return start == std::string_view::npos ? word : word.substr(start);
}

std::vector<std::string_view> likelyMeanings(std::string_view word,
                                             std::span<const std::string_view> known,
                                             const Schemas& schemas) {
    if (std::vector<std::string_view> synonyms = synonymsAmong(known, word, schemas);
        !synonyms.empty()) {
        return synonyms;
    }
    if (const std::optional<std::string_view> close = closestSpelling(word, known)) {
        return {*close};
    }
    const std::string kind = bareWord(lastPartOf(word));
    const auto found = std::ranges::find(known, kind, bareWord);
    return found != known.end() && kind.size() > 1 ? std::vector{*found}
                                                   : std::vector<std::string_view>();
}

std::string quotedList(std::span<const std::string_view> words, std::string_view separator) {
    std::vector<std::string> quoted(words.size());
    std::ranges::transform(words, quoted.begin(), inQuotes);
    return fmt::to_string(fmt::join(quoted, separator));
}

} // namespace

std::string adviceOnWord(std::string_view word, std::span<const std::string_view> known,
                         std::string_view plural, const Schemas& schemas) {
    const std::vector<std::string_view> meanings = likelyMeanings(word, known, schemas);
    return meanings.empty() ? fmt::format("; the {} are {}", plural, fmt::join(known, ", "))
                            : fmt::format("; did you mean {}?", quotedList(meanings, " or "));
}

std::string adviceOnName(std::string_view name, std::span<const std::string_view> names) {
    constexpr std::size_t mostListed = 12;
    if (names.empty()) {
        return "; none has a \"name\" yet";
    }
    if (std::string close = suggestion(name, names); !close.empty()) {
        return close;
    }
    return fmt::format("; the names are {}{}",
                       quotedList(names.first(std::min(names.size(), mostListed)), ", "),
                       names.size() > mostListed ? " and more" : "");
}

} // namespace cogwick

#include "import/tiled/Words.h"

#include "core/PlainText.h"

#include <algorithm>

namespace cogwick::tiled {
namespace {

bool isOn(const Property& property) {
    const std::string_view value = trimmed(property.value);
    return !property.isLink && (sameWord(value, "true") || sameWord(value, "yes") || value == "1");
}

} // namespace

bool hasWord(std::string_view text, std::span<const std::string_view> wanted) {
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isWanted = [&](std::string_view word) {
        const std::string_view singular =
            word.substr(0, word.size() - (sameWord(word.substr(word.size() - 1), "s") ? 1 : 0));
        return std::ranges::any_of(wanted, [&](std::string_view each) {
            return sameWord(each, word) || sameWord(each, singular);
        });
    };
    std::string previous;
    for (std::size_t start = 0, end = 0; start < text.size(); start = std::max(end, start + 1)) {
        for (end = start; end < text.size() &&
                          (isLower(text[end]) ||
                           (isUpper(text[end]) && (end == start || isUpper(text[end - 1]))));) {
            ++end;
        }
        if (const std::string word(text.substr(start, end - start)); !word.empty()) {
            if (isWanted(word) || isWanted(previous + word)) {
                return true;
            }
            previous = word;
        }
    }
    return false;
}

std::string_view evidence(const Labels& labels, int remove,
                          std::span<const std::string_view> words) {
    if (remove < 2) {
        const std::string& text = remove == 0 ? labels.type : labels.name;
        return hasWord(text, words) ? std::string_view(text) : "";
    }
    constexpr std::array<std::string_view, 4> kinds{"type", "class", "kind", "collision"};
    for (const Property& property : labels.properties) {
        const bool namesAKind = std::ranges::any_of(
            kinds, [&](std::string_view kind) { return sameWord(kind, property.name); });
        if (isOn(property) ? hasWord(property.name, words)
                           : namesAKind && hasWord(property.value, words)) {
            return isOn(property) ? property.name : property.value;
        }
    }
    return "";
}

std::optional<bool> solidFlag(const Labels& labels) {
    constexpr std::array<std::string_view, 6> words{"collide", "collision", "collidable",
                                                    "solid",   "blocked",   "collider"};
    std::optional<bool> flag;
    for (const Property& property : labels.properties) {
        if (sameWord(property.name, "bodyType")) {
            flag = flag.value_or(false) || sameWord(property.value, "static") ||
                   sameWord(property.value, "kinematic");
        } else if (hasWord(property.name, words) &&
                   (isOn(property) || sameWord(property.value, "false") || property.value == "0")) {
            flag = flag.value_or(false) || isOn(property);
        }
    }
    return flag;
}

bool isDecoration(const Labels& layer) {
    return mentions({layer.name}, {"background", "foreground", "back", "bg", "fg", "deco", "decor",
                                   "decoration", "sky", "detail", "parallax"});
}

bool mentions(const Labels& labels, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        std::array{0, 1, 2}, [&](int remove) { return !evidence(labels, remove, words).empty(); });
}

} // namespace cogwick::tiled

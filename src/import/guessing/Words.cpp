#include "import/guessing/Words.h"

#include "core/PlainText.h"

#include <algorithm>

namespace cogwick::maps {
namespace {

bool isOn(const Property& property) {
    const std::string_view value = trimmed(property.value);
    return !property.isLink && (sameWord(value, "true") || sameWord(value, "yes") || value == "1");
}

bool isUpperCase(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isLowerCase(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// Takes the first word off the text: some capitals and then some small letters, so that "isSpike"
/// is two words. Empty when none is left.
std::string_view takeWord(std::string_view& text) {
    while (!text.empty() && !isUpperCase(text.front()) && !isLowerCase(text.front())) {
        text.remove_prefix(1);
    }
    std::size_t length = 0;
    while (length < text.size() && isUpperCase(text[length])) {
        ++length;
    }
    while (length < text.size() && isLowerCase(text[length])) {
        ++length;
    }
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

/// A plural in "s" counts too.
bool isOneOf(std::string_view word, std::span<const std::string_view> wanted) {
    const bool isPlural = lowerCase(word.back()) == 's';
    const std::string_view singular = isPlural ? word.substr(0, word.size() - 1) : word;
    return std::ranges::any_of(wanted, [&](std::string_view each) {
        return sameWord(each, word) || sameWord(each, singular);
    });
}

/// A property says what a thing is by its name if it is true (spikes = true), or by its value if
/// its name asks for a kind (type = spikes). Empty if it does neither.
std::string_view labelIn(const Property& property) {
    if (isOn(property)) {
        return property.name;
    }
    for (const std::string_view name : {"type", "class", "kind", "collision"}) {
        if (sameWord(name, property.name)) {
            return property.value;
        }
    }
    return {};
}

} // namespace

bool hasWord(std::string_view text, std::span<const std::string_view> wanted) {
    std::string previous;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        if (isOneOf(word, wanted) || isOneOf(previous + std::string(word), wanted)) {
            return true;
        }
        previous = word;
    }
    return false;
}

std::string_view labelWithWord(const Labels& labels, LabelKind kind,
                               std::span<const std::string_view> words) {
    if (kind != LabelKind::Property) {
        const std::string_view label = kind == LabelKind::Class ? labels.type : labels.name;
        return hasWord(label, words) ? label : std::string_view();
    }
    for (const Property& property : labels.properties) {
        if (const std::string_view label = labelIn(property); hasWord(label, words)) {
            return label;
        }
    }
    return {};
}

bool mentions(const Labels& labels, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(surestLabelsFirst, [&](LabelKind kind) {
        return !labelWithWord(labels, kind, words).empty();
    });
}

std::optional<bool> solidFlag(const Labels& labels) {
    constexpr std::array<std::string_view, 6> words{"collide", "collision", "collidable",
                                                    "solid",   "blocked",   "collider"};
    std::optional<bool> flag; // Where properties disagree, one yes is enough.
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

} // namespace cogwick::maps

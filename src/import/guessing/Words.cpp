#include "import/guessing/Words.h"

#include "core/PlainText.h"

#include <algorithm>

namespace cogwick::maps {
namespace {

bool isOn(const Property& property) {
    const std::string_view value = trimmed(property.value);
    return !property.isLink && (sameWord(value, "true") || sameWord(value, "yes") || value == "1");
}

bool isOff(const Property& property) {
    return sameWord(property.value, "false") || property.value == "0";
}

/// Many engines ask only whether a property is there, so authors leave its value empty.
bool isOnOrBare(const Property& property, bool isForeign) {
    return isOn(property) || (isForeign && property.value.empty() && property.points.empty());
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

bool hasPart(std::string_view word, std::span<const std::string_view> wanted) {
    constexpr std::size_t shortestPart = 5;
    constexpr std::size_t shortestRest = 3;
    const std::string_view singular =
        lowerCase(word.back()) == 's' ? word.substr(0, word.size() - 1) : word;
    return std::ranges::any_of(wanted, [&](std::string_view part) {
        return part.size() >= shortestPart && singular.size() >= part.size() + shortestRest &&
               (sameWord(singular.substr(0, part.size()), part) ||
                sameWord(singular.substr(singular.size() - part.size()), part));
    });
}

} // namespace

std::vector<std::string_view> split(std::string_view words) {
    std::vector<std::string_view> list;
    for (std::string_view word = takeWord(words); !word.empty(); word = takeWord(words)) {
        list.push_back(word);
    }
    return list;
}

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

bool hasWordOrPart(std::string_view text, std::span<const std::string_view> wanted) {
    // None of these is ground, whatever its ending.
    static const std::vector<std::string_view> scenery =
        split("background foreground midground farground middleground");
    return hasWord(text, wanted) || std::ranges::any_of(split(text), [&](std::string_view word) {
               return hasPart(word, wanted) && !isOneOf(word, scenery);
           });
}

bool isLoneWord(std::string_view text, std::span<const std::string_view> wanted) {
    static const std::vector<std::string_view> padding =
        split("the is a level game map stage point pos position location marker zone area trigger "
              "entity object obj tile layer big small main");
    std::vector<std::string_view> words = split(text);
    std::erase_if(words, [](std::string_view word) { return isOneOf(word, padding); });
    return words.size() == 1 && isOneOf(words.front(), wanted);
}

std::string squeezed(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        if (isUpperCase(letter) || isLowerCase(letter) || (letter >= '0' && letter <= '9')) {
            result += lowerCase(letter);
        }
    }
    return result;
}

bool deniesCollision(std::string_view text) {
    static const std::vector<std::string_view> words =
        split("nocollide noncollide nocollision noncollision noncollidable notcollidable "
              "uncollidable noncolliding nonsolid notsolid");
    return hasWord(text, words);
}

std::string_view labelIn(const Property& property, bool isForeign) {
    static const std::vector<std::string_view> kinds = split("type class kind collision");
    static const std::vector<std::string_view> moreKinds =
        split("tag name id group category role behavior behaviour effect variant sprite entity "
              "object tile action tiletype objecttype entitytype collisiontype blocktype");
    constexpr std::size_t longestLabel = 40; // bytes: more is a sentence
    if (isOnOrBare(property, isForeign)) {
        return property.name;
    }
    const auto isItsName = [&](std::string_view name) { return sameWord(name, property.name); };
    const bool namesAKind = std::ranges::any_of(kinds, isItsName) ||
                            (isForeign && property.value.size() <= longestLabel &&
                             std::ranges::count(moreKinds, squeezed(property.name)) > 0);
    return namesAKind ? std::string_view(property.value) : "";
}

bool mentions(const Labels& labels, std::initializer_list<std::string_view> words) {
    return hasWord(labels.type, words) || hasWord(labels.name, words) ||
           std::ranges::any_of(labels.properties, [&](const Property& property) {
               return hasWord(labelIn(property, false), words);
           });
}

std::optional<bool> solidFlag(const Labels& labels, bool isForeign) {
    static const std::vector<std::string_view> words =
        split("collide collision collidable solid blocked collider");
    static const std::vector<std::string_view> moreWords = split("block blocking impassable slope");
    std::optional<bool> flag; // Where properties disagree, one yes is enough.
    for (const Property& property : labels.properties) {
        const bool isSlope = isForeign && mentions({property.name}, {"slope"}) && !isOff(property);
        if (sameWord(property.name, "bodyType")) {
            flag = flag.value_or(false) || sameWord(property.value, "static") ||
                   sameWord(property.value, "kinematic");
        } else if (isForeign && deniesCollision(property.name)) {
            flag = isOnOrBare(property, true) ? flag.value_or(false) : flag;
        } else if (hasWord(property.name, words) ||
                   (isForeign && isLoneWord(property.name, moreWords)) || isSlope) {
            const bool isYes = isOnOrBare(property, isForeign) || isSlope;
            flag = isYes || isOff(property) ? flag.value_or(false) || isYes : flag;
        }
    }
    return flag;
}

bool isDecoration(const Labels& layer, bool isForeign) {
    static const std::vector<std::string_view> words =
        split("background foreground back bg fg deco decor decoration sky detail parallax");
    static const std::vector<std::string_view> moreWords =
        split("bgd fgd backdrop behind front overlay decorative scenery prop shadow shading cloud");
    return hasWord(layer.name, words) ||
           (isForeign && (hasWord(layer.name, moreWords) || deniesCollision(layer.name) ||
                          squeezed(layer.name).ends_with("deco")));
}

bool isBackdrop(const Layer& layer) {
    return layer.parallax != Vec2{1, 1} ||
           mentions({layer.name},
                    {"background", "back", "bg", "bgd", "backdrop", "behind", "sky", "parallax"});
}

bool isKillZone(const Labels& labels) {
    return mentions(labels, {"kill", "killzone", "death", "dead", "reset", "resetpoint", "pit",
                             "void", "abyss", "fall", "zone"});
}

} // namespace cogwick::maps

#include "level/ValueReader.h"

#include "core/FromChars.h"
#include "core/PlainText.h"
#include "level/Artwork.h"
#include "level/Suggestions.h"
#include "level/TileGrid.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::string_view decimalCommaAdvice =
    "; a decimal takes a point and not a comma, as in 1.5";

std::string describe(const JsonValue& value) {
    switch (value.kind()) {
    case JsonKind::Null:
        return "null";
    case JsonKind::Flag:
        return value.number() != 0 ? "true" : "false";
    case JsonKind::Number:
        return fmt::format("{}", value.number());
    case JsonKind::Text:
        return inQuotes(value.text());
    case JsonKind::List:
        return fmt::format("a list of {}", value.size());
    case JsonKind::Object:
        break;
    }
    return "an object";
}

const std::string_view* findWord(std::span<const std::string_view> known, std::string_view word) {
    const auto found = std::ranges::find_if(
        known, [&](std::string_view each) { return sameWord(each, trimmed(word)); });
    return found == known.end() ? nullptr : &*found;
}

} // namespace

const JsonValue* find(const Members& members, std::string_view key) {
    const auto found = members.find(key);
    return found == members.end() ? nullptr : &found->second;
}

float toFloat(double number) {
    constexpr double largest = std::numeric_limits<float>::max();
    return static_cast<float>(std::clamp(number, -largest, largest));
}

std::nullopt_t ValueReader::mismatch(const JsonValue& value, std::string_view expected,
                                     std::string_view advice) {
    _problems.error(value.place(),
                    fmt::format("expected {}, found {}{}", expected, describe(value), advice));
    return std::nullopt;
}

bool ValueReader::expect(const JsonValue& value, JsonKind kind) {
    constexpr std::array names{"null",         "true or false",  "a number", "a text in quotes",
                               "a list [...]", "an object {...}"};
    if (value.kind() != kind) {
        mismatch(value, names.at(static_cast<std::size_t>(kind)));
    }
    return value.kind() == kind;
}

std::optional<double> ValueReader::number(const JsonValue& value) {
    if (value.kind() == JsonKind::Text) {
        std::string_view digits = trimmed(value.text());
        digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
        double parsed = 0;
        const char* last = digits.data() + digits.size();
        const auto [end, error] = fromChars(digits.data(), last, parsed);
        if (error == std::errc() && end == last && std::isfinite(parsed)) {
            return parsed + 0.0;
        }
        if (error == std::errc() && end != last && *end == ',') {
            return mismatch(value, "a number", decimalCommaAdvice);
        }
    }
    // Adding zero turns -0 into 0, which would otherwise give the same level another hash.
    return expect(value, JsonKind::Number) ? std::optional(value.number() + 0.0) : std::nullopt;
}

std::optional<bool> ValueReader::flag(const JsonValue& value) {
    if (value.kind() == JsonKind::Text &&
        (sameWord(trimmed(value.text()), "true") || sameWord(trimmed(value.text()), "false"))) {
        return sameWord(trimmed(value.text()), "true");
    }
    return expect(value, JsonKind::Flag) ? std::optional(value.number() != 0) : std::nullopt;
}

std::optional<std::string> ValueReader::text(const JsonValue& value) {
    return expect(value, JsonKind::Text) ? std::optional(std::string(value.text())) : std::nullopt;
}

std::optional<Vec2> ValueReader::pair(const JsonValue& value) {
    std::vector<std::optional<double>> numbers;
    if (value.kind() == JsonKind::List && value.size() == 2) {
        value.forEachElement([&](const JsonValue& element) { numbers.push_back(number(element)); });
    } else if (value.kind() == JsonKind::Object) {
        using Keys = std::array<std::string_view, 2>;
        const Keys keys = value.member("width") ? Keys{"width", "height"} : Keys{"x", "y"};
        const Members given = members(value, keys).value_or(Members{});
        for (const std::string_view key : keys) {
            const JsonValue* member = required(given, key, value);
            numbers.push_back(member != nullptr ? number(*member) : std::nullopt);
        }
    } else {
        // With decimal commas, [1,5, 2] is still JSON.
        const bool mayHaveDecimals =
            value.kind() == JsonKind::List && (value.size() == 3 || value.size() == 4);
        return mismatch(value, "a pair of numbers [x, y]",
                        mayHaveDecimals ? decimalCommaAdvice : "");
    }
    if (!numbers[0] || !numbers[1]) {
        return std::nullopt;
    }
    return Vec2{toFloat(*numbers[0]), toFloat(*numbers[1])};
}

std::optional<std::string> ValueReader::choice(const JsonValue& value,
                                               std::span<const std::string_view> choices,
                                               std::string_view noun) {
    if (!expect(value, JsonKind::Text)) {
        return std::nullopt;
    }
    if (const std::string_view* found = findWord(choices, value.text())) {
        return std::string(*found);
    }
    _problems.error(value.place(),
                    _problems.isFull(Severity::Error)
                        ? ""
                        : fmt::format("unknown {} {}{}", noun, inQuotes(value.text()),
                                      adviceOnWord(value.text(), choices, "choices", _schemas)));
    return std::nullopt;
}

std::optional<FieldValue> ValueReader::field(const JsonValue& value, const FieldSpec& spec) {
    std::optional<FieldValue> result = unchecked(value, spec);
    if (const auto cause = result ? refusal(spec, *result) : std::nullopt) {
        _problems.error(value.place(), *cause);
        return std::nullopt;
    }
    return result;
}

std::optional<FieldValue> ValueReader::unchecked(const JsonValue& value, const FieldSpec& spec) {
    switch (spec.kind) {
    case FieldKind::Flag:
        return flag(value);
    case FieldKind::Number:
    case FieldKind::Integer:
    case FieldKind::Count:
        return number(value);
    case FieldKind::Point:
    case FieldKind::Size:
    case FieldKind::Vector:
        return pair(value);
    case FieldKind::Points:
        return points(value, spec);
    case FieldKind::Choice:
        return spec.takesFile && value.kind() == JsonKind::Text && isFileName(value.text())
                   ? text(value)
                   : choice(value, spec);
    case FieldKind::Choices:
        return choices(value, spec);
    case FieldKind::TileRows:
        return tileRows(value);
    case FieldKind::Reference:
        return spec.takesList && value.kind() == JsonKind::List ? names(value) : text(value);
    case FieldKind::Image:
    case FieldKind::Color:
    case FieldKind::Text:
        break;
    }
    return text(value);
}

std::optional<FieldValue> ValueReader::points(const JsonValue& value, const FieldSpec& spec) {
    constexpr std::size_t maxPoints = 50'000;
    if (!expect(value, JsonKind::List)) {
        return std::nullopt;
    }
    if (value.size() > maxPoints) {
        _problems.error(value.place(), fmt::format("has {} points; the limit for one list is {}",
                                                   value.size(), maxPoints));
        return std::nullopt;
    }
    const FieldSpec pointSpec{.kind = FieldKind::Point, .range = spec.range};
    std::vector<Vec2> result;
    value.forEachElement([&](const JsonValue& element) {
        if (const auto point = field(element, pointSpec)) {
            result.push_back(std::get<Vec2>(*point));
        }
    });
    return result.size() == value.size() ? std::optional<FieldValue>(std::move(result))
                                         : std::nullopt;
}

std::optional<FieldValue> ValueReader::choices(const JsonValue& value, const FieldSpec& spec) {
    const std::size_t errorsBefore = _problems.errorCount();
    std::vector<std::string> result;
    const auto add = [&](const JsonValue& element) {
        if (auto chosen = choice(element, spec);
            chosen && std::ranges::count(result, *chosen) == 0) {
            result.push_back(std::move(*chosen));
        }
    };
    if (constexpr std::size_t mostChoices = 1000;
        spec.namesLayers && value.kind() == JsonKind::List && value.size() > mostChoices) {
        mismatch(value, "at most 1,000 names");
    } else if (value.kind() == JsonKind::List) {
        value.forEachElement(add);
    } else if (value.kind() == JsonKind::Flag && spec.key == "flip") {
        result.assign(value.number() != 0 ? 1 : 0, "x"); // What a bare "flip" means to most people.
    } else {
        add(value);
    }
    return _problems.errorCount() == errorsBefore ? std::optional<FieldValue>(std::move(result))
                                                  : std::nullopt;
}

std::optional<std::string> ValueReader::choice(const JsonValue& value, const FieldSpec& spec) {
    constexpr std::size_t longestLayerName = 64; // bytes
    if (spec.namesLayers && value.kind() == JsonKind::Text &&
        findWord(spec.choices, value.text()) == nullptr) {
        const std::string_view own = trimmed(value.text());
        return own.empty() || own.size() > longestLayerName
                   ? mismatch(value, "a layer's name, of 1 to 64 bytes")
                   : std::optional(std::string(own));
    }
    return choice(value, spec.choices, spec.key);
}

std::optional<FieldValue> ValueReader::names(const JsonValue& list) {
    std::vector<std::string> result;
    list.forEachElement([&](const JsonValue& element) {
        if (const auto name = field(element, {.kind = FieldKind::Text})) {
            result.push_back(std::get<std::string>(*name));
        }
    });
    return result.size() == list.size() ? std::optional<FieldValue>(std::move(result))
                                        : std::nullopt;
}

std::optional<FieldValue> ValueReader::tileRows(const JsonValue& value) {
    if (!expect(value, JsonKind::List)) {
        return std::nullopt;
    }
    std::vector<std::string> rows;
    value.forEachElement([&](const JsonValue& element) {
        std::optional<std::string> row = text(element);
        if (const auto fault = row ? faultInRow(*row) : std::nullopt) {
            _problems.error(element.place(), *fault);
        } else if (row) {
            rows.push_back(std::move(*row));
        }
    });
    return rows.size() == value.size() ? std::optional<FieldValue>(std::move(rows)) : std::nullopt;
}

std::optional<Members> ValueReader::fields(const JsonValue& object, FieldValues& values,
                                           std::vector<std::string_view> otherKeys) {
    for (const FieldSpec& spec : values.table()) {
        otherKeys.push_back(spec.key);
    }
    std::optional<Members> found = members(object, otherKeys);
    if (!found) {
        return std::nullopt;
    }
    for (const FieldSpec& spec : values.table()) {
        const JsonValue* given =
            spec.required ? required(*found, spec.key, object) : find(*found, spec.key);
        if (auto value = given != nullptr ? field(*given, spec) : std::nullopt) {
            values.set(spec.key, std::move(*value));
        }
    }
    return found;
}

std::optional<Members> ValueReader::members(const JsonValue& value,
                                            std::span<const std::string_view> known) {
    if (!expect(value, JsonKind::Object)) {
        return std::nullopt;
    }
    Members result;
    value.forEachMember([&](const JsonValue& key, const JsonValue& member) {
        const std::string_view* spelling = findWord(known, key.text());
        if (spelling == nullptr) {
            _problems.warning(key.place(),
                              _problems.isFull(Severity::Warning)
                                  ? ""
                                  : fmt::format("unknown key {}{}", inQuotes(key.text()),
                                                adviceOnWord(key.text(), known, "keys")));
        } else if (!result.insert_or_assign(*spelling, member).second) {
            _problems.warning(key.place(), "repeated key; the last one wins");
        }
    });
    return result;
}

const JsonValue* ValueReader::required(const Members& members, std::string_view key,
                                       const JsonValue& object) {
    const JsonValue* value = find(members, key);
    if (value == nullptr) {
        missing(object, key);
    }
    return value;
}

std::optional<JsonValue> ValueReader::required(const JsonValue& object, std::string_view key) {
    std::optional<JsonValue> value = object.member(key);
    if (!value) {
        missing(object, key);
    }
    return value;
}

void ValueReader::missing(const JsonValue& object, std::string_view key) {
    _problems.error(object.place(), fmt::format("\"{}\" is missing", key));
}

} // namespace cogwick

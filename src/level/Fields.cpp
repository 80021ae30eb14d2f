#include "cogwick/level/Fields.h"

#include "core/PlainText.h"
#include "level/Artwork.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace cogwick {
namespace {

/// `subject` is empty or ends in a space. The test is in floats, as the simulation will see it.
template <class Number>
std::optional<std::string> outside(const Range& range, Number value, std::string_view subject) {
    const auto min = static_cast<Number>(range.min);
    const auto max = static_cast<Number>(range.max);
    if (value >= min && value <= max) {
        return std::nullopt;
    }
    if (range.min > 0 && value <= 0) {
        return fmt::format("{}must be above 0, found {}", subject, value);
    }
    if (range.min == -range.max) {
        return fmt::format("{}must be within the limit of ±{:g}, found {}", subject, range.max,
                           value);
    }
    return fmt::format("{}must be from {:g} to {:g}, found {}", subject, range.min, range.max,
                       value);
}

std::optional<std::string> pairRefusal(const FieldSpec& spec, Vec2 pair) {
    const bool isSize = spec.kind == FieldKind::Size;
    const auto first = outside(spec.range, pair.x, isSize ? "width " : "x ");
    const auto second = outside(spec.range, pair.y, isSize ? "height " : "y ");
    if (first && second) {
        return fmt::format("{}; {}", *first, *second);
    }
    return first ? first : second;
}

} // namespace

std::optional<std::string> refusal(const FieldSpec& spec, const FieldValue& value) {
    constexpr std::size_t maxTextBytes = 4096;
    if (const auto* number = std::get_if<double>(&value)) {
        if (spec.kind != FieldKind::Number && *number != std::floor(*number)) {
            return fmt::format("must be a whole number, found {}", *number);
        }
        return outside(spec.range, *number, "");
    }
    if (const auto* pair = std::get_if<Vec2>(&value)) {
        return pairRefusal(spec, *pair);
    }
    if (const auto* text = std::get_if<std::string>(&value);
        text != nullptr && text->size() > maxTextBytes) {
        return fmt::format("is {} bytes long; the limit for a text is {}", text->size(),
                           maxTextBytes);
    }
    if (const auto* text = std::get_if<std::string>(&value);
        spec.kind == FieldKind::Color && !parseColor(*text) &&
        !(spec.takesFile && isFileName(*text))) {
        return fmt::format(R"(expected a colour such as "#ff8800"{}, found {})",
                           spec.takesFile ? R"( or an image such as "sky.png")" : "",
                           inQuotes(*text));
    }
    return std::nullopt;
}

const FieldSpec* FieldValues::spec(std::string_view key) const {
    const auto found = std::ranges::find(*_table, key, &FieldSpec::key);
    return found == _table->end() ? nullptr : &*found;
}

const FieldValue* FieldValues::find(std::string_view key) const {
    const FieldSpec* wanted = spec(key);
    for (const auto& [owner, value] : _values) {
        if (owner == wanted) {
            return &value;
        }
    }
    return wanted != nullptr && wanted->fallback ? &*wanted->fallback : nullptr;
}

void FieldValues::set(std::string_view key, FieldValue value) {
    const FieldSpec* owner = spec(key);
    if (owner == nullptr) {
        throw std::logic_error(fmt::format("the table has no field \"{}\"", key));
    }
    std::erase_if(_values, [&](const auto& entry) { return entry.first == owner; });
    _values.emplace_back(owner, std::move(value));
}

bool FieldValues::isSet(std::string_view key) const {
    return std::ranges::any_of(_values, [&](const auto& entry) { return entry.first->key == key; });
}

std::span<const std::string> FieldValues::names(std::string_view key) const {
    const FieldValue* value = find(key);
    if (const auto* one = std::get_if<std::string>(value)) {
        return {one, 1};
    }
    const auto* list = std::get_if<std::vector<std::string>>(value);
    return list != nullptr ? *list : std::span<const std::string>();
}

const FieldValue& FieldValues::at(std::string_view key) const {
    const FieldValue* value = find(key);
    if (value == nullptr) {
        throw std::logic_error(fmt::format("the field \"{}\" has no value and no default", key));
    }
    return *value;
}

} // namespace cogwick

#include "image/svg/Values.h"

#include "core/FromChars.h"
#include "core/PlainText.h"

#include <cctype>
#include <limits>

namespace cogwick::svg {
namespace {

Transform namedTransform(std::string_view name, std::vector<float> values) {
    const std::size_t given = values.size();
    values.resize(6);
    const Vec2 second{values[1], values[2]};
    if (name == "matrix" && given == 6) {
        return {{values[0], values[1]}, {values[2], values[3]}, {values[4], values[5]}};
    }
    if (name == "translate") {
        return {.origin = {values[0], values[1]}};
    }
    if (name == "scale" && given > 0) {
        return {{values[0], 0}, {0, values[given > 1 ? 1 : 0]}};
    }
    const float angle = toRadians(values[0]);
    if (name == "rotate") {
        return {rotated({1, 0}, angle), rotated({0, 1}, angle), second - rotated(second, angle)};
    }
    return {{1, name == "skewY" ? std::tan(angle) : 0}, {name == "skewX" ? std::tan(angle) : 0, 1}};
}

} // namespace

void Scanner::skipSeparators() {
    _rest.remove_prefix(std::min(_rest.find_first_not_of(" \t\r\n,"), _rest.size()));
}

std::optional<float> Scanner::number() {
    skipSeparators();
    const char* start = _rest.data() + (_rest.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = fromChars(start, _rest.data() + _rest.size(), value);
    if (error != std::errc{} || !(std::abs(value) <= std::numeric_limits<float>::max())) {
        return std::nullopt;
    }
    _rest.remove_prefix(static_cast<std::size_t>(end - _rest.data()));
    return static_cast<float>(value);
}

std::optional<float> Scanner::length(float whole) {
    constexpr float inch = 96;
    const auto units = std::to_array<std::pair<std::string_view, float>>({{"px", 1},
                                                                          {"%", whole / 100},
                                                                          {"in", inch},
                                                                          {"cm", inch / 2.54F},
                                                                          {"mm", inch / 25.4F},
                                                                          {"pt", inch / 72},
                                                                          {"pc", inch / 6},
                                                                          {"em", 16},
                                                                          {"deg", 1}});
    const std::optional<float> value = number();
    for (const auto& [unit, size] : units) {
        if (value && _rest.starts_with(unit)) {
            _rest.remove_prefix(unit.size());
            return *value * size;
        }
    }
    return value;
}

std::optional<float> Scanner::flag() {
    skipSeparators();
    if (!_rest.starts_with('0') && !_rest.starts_with('1')) {
        return std::nullopt;
    }
    const float value = _rest.starts_with('1') ? 1 : 0;
    _rest.remove_prefix(1);
    return value;
}

std::optional<char> Scanner::letter() {
    skipSeparators();
    if (_rest.empty() || std::isalpha(static_cast<unsigned char>(_rest.front())) == 0) {
        return std::nullopt;
    }
    const char found = _rest.front();
    _rest.remove_prefix(1);
    return found;
}

std::vector<float> Scanner::numbers() {
    std::vector<float> values;
    while (const std::optional<float> value = number()) {
        values.push_back(*value);
    }
    return values;
}

float lengthOr(float fallback, std::string_view text, float whole) {
    return Scanner(text).length(whole).value_or(fallback);
}

float fractionOr(float fallback, std::string_view text) {
    return std::clamp(lengthOr(fallback, text, 1), 0.0F, 1.0F);
}

Transform parseTransform(std::string_view text) {
    Transform whole;
    for (std::size_t open = text.find('('), close = text.find(')');
         open < close && close != std::string_view::npos;
         open = text.find('('), close = text.find(')')) {
        const std::size_t name = text.find_first_not_of(" \t\r\n,");
        whole = whole.after(namedTransform(trimmed(text.substr(name, open - name)),
                                           Scanner(text.substr(open + 1)).numbers()));
        text.remove_prefix(close + 1);
    }
    return whole;
}

} // namespace cogwick::svg

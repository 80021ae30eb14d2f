#pragma once

#include <charconv>
#include <concepts>
#include <string_view>

namespace cogwick {

/// from_chars takes pointers, and only some libraries' iterators are that.
constexpr const char* endOf(std::string_view text) {
    return text.data() + text.size();
}

/// As std::from_chars, which the browser's standard library has only for whole numbers.
std::from_chars_result fromChars(const char* first, const char* last, double& value);

/// So that a template can read either kind of number.
std::from_chars_result fromChars(const char* first, const char* last, std::integral auto& value) {
    return std::from_chars(first, last, value);
}

} // namespace cogwick

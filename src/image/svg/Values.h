#pragma once

#include "image/svg/Drawing.h"

namespace cogwick::svg {

/// Reads from a list whose items are parted by spaces, commas or nothing, as in "M1-2.5.5,3".
class Scanner {
public:
    explicit Scanner(std::string_view text) : _rest(text) {}

    // These take nothing, and give nothing, if something else comes next.
    std::optional<float> number();
    /// A number with a unit. A percentage is of `whole`.
    std::optional<float> length(float whole);
    /// An arc's "0" or "1", which needs nothing to part it from the next number.
    std::optional<float> flag();
    std::optional<char> letter();

    std::vector<float> numbers();

private:
    void skipSeparators();

    std::string_view _rest;
};

float lengthOr(float fallback, std::string_view text, float whole);
/// From a number or a percentage, clamped to 0..1.
float fractionOr(float fallback, std::string_view text);
/// From a list such as "translate(1 2) rotate(30)".
Transform parseTransform(std::string_view text);

} // namespace cogwick::svg

#include "import/reading/ParseNumber.h"

#include "core/FromChars.h"
#include "core/PlainText.h"

#include <cmath>

namespace cogwick {

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    double value = 0;
    const char* last = text.data() + text.size();
    const auto [end, error] = fromChars(text.data(), last, value);
    return error == std::errc() && end == last && std::isfinite(value) ? std::optional(value)
                                                                       : std::nullopt;
}

} // namespace cogwick

// Changing bytes at random mostly breaks the syntax, and so tests only the parser. Most of the time
// this changes a number or repeats a line instead, which leaves a file that gets further.

#include "cogwick/core/Random.h"

#include <algorithm>
#include <array>
#include <string>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t maxSize, unsigned seed) {
    constexpr std::array extremes{"0",    "1",     "2",     "3",     "-1",         "0.5",
                                  "0.05", "0.001", "1e-9",  "16",    "90",         "256",
                                  "4999", "-5000", "10000", "65536", "2147483648", "4294967295",
                                  "1e19", "1e38",  "1e308"};
    cogwick::Random random(seed);
    std::string text(data, data + size);
    const std::size_t digit = text.find_first_of("0123456789", random.below(size + 1));
    if (digit == std::string::npos || random.chance(0.35F)) {
        return LLVMFuzzerMutate(data, size, maxSize);
    }
    if (random.chance(0.85F)) {
        const std::size_t start = text.find_last_not_of("0123456789.-", digit) + 1;
        text.replace(start, text.find_first_not_of("0123456789.e", digit) - start,
                     extremes.at(random.below(extremes.size())));
    } else {
        const std::size_t start = text.rfind('\n', digit) + 1;
        text.insert(start, text.substr(start, text.find('\n', digit) - start) + '\n');
    }
    text.resize(std::min(text.size(), maxSize));
    std::ranges::copy(text, data);
    return text.size();
}
// NOLINTEND(readability-identifier-naming)

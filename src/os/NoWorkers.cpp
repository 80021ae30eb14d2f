#include "os/Workers.h"

namespace cogwick::os {

struct Workers::Arena {};

Workers::Workers(std::optional<int> wanted) : _count(1), _wasAskedFor(wanted.has_value()) {}

Workers::~Workers() = default;

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): oneTBB's can't be
void Workers::forEach(std::size_t jobs, const Job& job) {
    for (std::size_t i = 0; i < jobs; ++i) {
        job(i, 0);
    }
}

} // namespace cogwick::os

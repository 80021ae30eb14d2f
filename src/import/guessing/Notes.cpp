#include "import/guessing/Notes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cogwick::maps {
namespace {

std::string noteOnRole(Role role, const std::set<std::string>& reasons) {
    constexpr std::size_t mostListed = 5;
    std::vector<std::string> listed(reasons.begin(), reasons.end());
    listed.resize(std::min(listed.size(), mostListed));
    return fmt::format("guessed {} from {}{}; to overrule it, set the map property {} to "
                       "a list of layers, classes or names, or to none",
                       meaningOf(role).noun, fmt::join(listed, ", "),
                       reasons.size() > mostListed ? " and more" : "",
                       meaningOf(role).overrulingKey);
}

} // namespace

void Notes::add(std::string note) {
    constexpr std::size_t most = 30;
    if (_others.size() < most && std::ranges::count(_others, note) == 0) {
        _others.push_back(std::move(note));
    }
}

std::vector<std::string> Notes::lines() const {
    std::vector<std::string> all;
    for (const auto& [role, reasons] : _reasons) {
        all.push_back(noteOnRole(role, reasons));
    }
    std::ranges::reverse(all); // The ground and the start matter most, and are the last roles.
    all.insert(all.end(), _others.begin(), _others.end());
    return all;
}

} // namespace cogwick::maps

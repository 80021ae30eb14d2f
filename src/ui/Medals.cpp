#include "ui/Medals.h"

#include "cogwick/level/Level.h"
#include "view/Hud.h"

#include <algorithm>

namespace cogwick {
namespace {

struct Medal {
    std::string_view name;
    std::string_view sprite;
    double allowance; ///< Times the gold time.
};

constexpr std::array<Medal, 3> medals{{{"Bronze", "ui/medal_bronze", 2.5},
                                       {"Silver", "ui/medal_silver", 1.5},
                                       {"Gold", "ui/medal_gold", 1}}};

} // namespace

Medals::Medals(const Level& level)
    : _goldTime(level.scene.has("goldTime") ? std::optional(level.scene.get<double>("goldTime"))
                                            : std::nullopt) {}

std::size_t Medals::rankOf(std::optional<double> seconds) const {
    constexpr double rounding = 0.005; // s: a time that is shown as equal counts
    return static_cast<std::size_t>(std::ranges::count_if(medals, [&](const Medal& medal) {
        return seconds && _goldTime && *seconds < *_goldTime * medal.allowance + rounding;
    }));
}

std::string_view Medals::spriteFor(std::optional<double> seconds) const {
    return rankOf(seconds) > 0 ? medals.at(rankOf(seconds) - 1).sprite : "ui/stopwatch";
}

std::string Medals::nextAfter(std::optional<double> seconds) const {
    if (!_goldTime || rankOf(seconds) == medals.size()) {
        return "";
    }
    const Medal& next = medals.at(rankOf(seconds));
    return fmt::format("{} at {}", next.name, raceTime(*_goldTime * next.allowance));
}

} // namespace cogwick

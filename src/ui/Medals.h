#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace cogwick {

struct Level;

/// What times earn in one level, by its `goldTime`.
class Medals {
public:
    Medals() = default;
    explicit Medals(const Level& level);

    bool isWonBy(std::optional<double> seconds) const { return rankOf(seconds) > 0; }
    /// That of the medal that a time wins, or else a stopwatch.
    std::string_view spriteFor(std::optional<double> seconds) const;
    /// Such as "Silver at 1:30.00". Empty if there is no better one to win.
    std::string nextAfter(std::optional<double> seconds) const;

private:
    /// From 0, for none, to 3.
    std::size_t rankOf(std::optional<double> seconds) const;

    std::optional<double> _goldTime;
};

} // namespace cogwick

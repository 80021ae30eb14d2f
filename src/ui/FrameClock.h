#pragma once

#include <chrono>
#include <optional>
#include <utility>

namespace cogwick {

/// Measures frames. A long gap is a breakpoint or a suspended laptop, and counts as a pause, so
/// that the game doesn't fast-forward afterwards.
class FrameClock {
public:
    static constexpr std::chrono::milliseconds longestFrame{250};

    /// With `catchUp`, even a long gap counts in full.
    explicit FrameClock(bool catchUp) : _catchUp(catchUp) {}

    /// The time to simulate since the last call.
    std::chrono::nanoseconds advanceTo(std::chrono::steady_clock::time_point now) {
        const auto elapsed = now - std::exchange(_last, now).value_or(now);
        return elapsed > longestFrame && !_catchUp ? std::chrono::nanoseconds{} : elapsed;
    }

private:
    bool _catchUp;
    std::optional<std::chrono::steady_clock::time_point> _last;
};

} // namespace cogwick

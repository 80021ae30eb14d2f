#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

namespace cogwick {

/// How long a frame may spend on making pictures. What doesn't fit is put off, and meanwhile the
/// same picture at another size stands in. With no limit, as for a screenshot, nothing is put off.
class Allowance {
public:
    void setLimit(std::chrono::nanoseconds limit) { _limit = limit; }
    bool isLimited() const { return _limit.has_value(); }
    /// The next frame puts nothing off. So it is with the first.
    void waiveOnce() { _waivesNext = true; }

    /// While a window is being resized, a picture for its present size would be wasted.
    void beginFrame(bool hasResized) {
        constexpr std::chrono::milliseconds timeToSettle{130};
        const auto now = std::chrono::steady_clock::now();
        _isWaived = std::exchange(_waivesNext, false);
        if (hasResized && !_isWaived) {
            _settlesAt = now + timeToSettle;
        }
        _stretch = _hasPutOff ? stretchAfter(now - _frameStart - _spent) : 1;
        _frameStart = now;
        _spent = {};
        _hasPutOff = false;
    }

    bool mayPutOff() const { return _limit && !_isWaived; }
    bool isLeft() const {
        return !_limit || (_spent < *_limit * _stretch && _frameStart >= _settlesAt);
    }
    /// Returns how long it took.
    template <class Work>
    std::chrono::nanoseconds spend(Work work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::nanoseconds took = std::chrono::steady_clock::now() - start;
        _spent += took;
        return took;
    }

    void notePutOff() { _hasPutOff = true; }
    /// Whether anything on show in this frame is only standing in.
    bool hasPutOff() const { return _hasPutOff; }

private:
    /// Where frames are slow anyway, it would take minutes to sharpen them by the usual limit.
    static int stretchAfter(std::chrono::nanoseconds frame) {
        using namespace std::chrono_literals;
        constexpr int most = 500;
        return static_cast<int>(std::clamp<std::int64_t>((frame - 16ms) / 3ms, 1, most));
    }

    std::optional<std::chrono::nanoseconds> _limit;
    std::chrono::nanoseconds _spent{};
    std::chrono::steady_clock::time_point _frameStart;
    std::chrono::steady_clock::time_point _settlesAt;
    int _stretch = 1;
    bool _waivesNext = true;
    bool _isWaived = true;
    bool _hasPutOff = false;
};

} // namespace cogwick

#pragma once

#include "ui/play/Session.h"

namespace cogwick {

/// The last few seconds of frames: how long they took, and where the time went.
class Graphs {
public:
    /// Call once per frame.
    void sample(Session& session);
    void show() const;

private:
    using Series = std::array<float, 180>;

    void plot(const char* label, const Series& series, const char* unit, float leastTop) const;

    Series _frame{};
    Series _steps{};
    Series _accumulator{};
    std::array<Series, tickPhaseCount> _phases{};
    std::size_t _next = 0;
    std::chrono::steady_clock::time_point _lastSample = std::chrono::steady_clock::now();
};

} // namespace cogwick

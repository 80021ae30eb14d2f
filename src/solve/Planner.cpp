#include "solve/Planner.h"

#include <algorithm>

namespace cogwick::solve {

bool Pipeline::workUntil(std::chrono::steady_clock::time_point deadline) {
    // Few at first, since each is chosen in ignorance of those before it.
    constexpr std::size_t fewest = 4;
    constexpr std::size_t most = 16;
    constexpr std::size_t trialsPerWidening = 150;
    while (!_planner.isSatisfied()) {
        const std::size_t width = std::min(fewest + _finished / trialsPerWidening, most);
        while (_running.size() < width) {
            std::optional<Trial> trial = _planner.next();
            if (!trial) {
                break;
            }
            _wayBack.start(*trial);
            _running.push_back(std::move(*trial));
        }
        if (_running.empty()) {
            return false;
        }
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(
            deadline - std::chrono::steady_clock::now());
        const std::optional<Report> report =
            left.count() > 0 ? _wayBack.finish(left) : std::nullopt;
        if (!report) {
            return true;
        }
        _planner.learn(_running.front(), *report);
        _running.pop_front();
        ++_finished;
    }
    return false;
}

} // namespace cogwick::solve

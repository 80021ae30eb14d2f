#pragma once

#include "cogwick/core/StateVisitor.h"

#include <functional>
#include <vector>

namespace cogwick {

/// Runs tasks on simulated time, which passes only in advance().
class Scheduler {
public:
    /// Runs `task` once, in the advance() that ends nearest to `seconds` from now.
    void after(float seconds, std::function<void()> task);
    /// Runs what has come due, earliest first. What those tasks schedule waits for a later call.
    void advance(float dt) {
        _now += dt;
        if (!_entries.empty()) {
            runWhatIsDue(dt);
        }
    }
    void describe(StateVisitor& visitor) const;

private:
    struct Entry {
        double due;
        std::function<void()> task;
    };

    void runWhatIsDue(float dt);

    double _now = 0;
    std::vector<Entry> _entries; ///< Sorted by `due`, and then by age.
    std::vector<Entry> _running; ///< Set apart, since a task may add others.
};

} // namespace cogwick

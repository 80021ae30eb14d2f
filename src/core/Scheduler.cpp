#include "cogwick/core/Scheduler.h"

#include <algorithm>

namespace cogwick {

void Scheduler::after(float seconds, std::function<void()> task) {
    const double due = _now + seconds;
    const auto later = std::ranges::upper_bound(_entries, due, {}, &Entry::due);
    _entries.insert(later, {due, std::move(task)});
}

void Scheduler::runWhatIsDue(float dt) {
    if (_entries.front().due > _now + dt / 2) {
        return;
    }
    // Half a step of slack, so that 100 steps of 0.01F count as a second.
    const auto waiting = std::ranges::upper_bound(_entries, _now + dt / 2, {}, &Entry::due);
    _running.assign(std::make_move_iterator(_entries.begin()), std::make_move_iterator(waiting));
    _entries.erase(_entries.begin(), waiting);
    for (const Entry& entry : _running) {
        entry.task();
    }
    _running.clear();
}

void Scheduler::describe(StateVisitor& visitor) const {
    for (const Entry& entry : _entries) {
        visitor.number("task due in", static_cast<float>(entry.due - _now));
    }
}

} // namespace cogwick

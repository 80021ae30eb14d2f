#include "os/Workers.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <mutex>

namespace cogwick::os {
namespace {

int countFor(std::optional<int> wanted) {
    constexpr int mostThatHelp = 8;
    const int count = std::clamp(wanted.value_or(mostThatHelp), 1, Workers::most);
    return count == 1 ? 1 : std::min(count, tbb::info::default_concurrency());
}

} // namespace

struct Workers::Arena {
    explicit Arena(int count) : threads(count) {}

    // With a lock and not an atomic, so that ThreadSanitizer sees the work change hands, at both
    // ends of a round. It can't see into oneTBB.
    void restart() {
        const std::scoped_lock lock(mutex);
        next = 0;
    }
    std::size_t take() {
        const std::scoped_lock lock(mutex);
        return next++;
    }

    tbb::task_arena threads;
    static inline std::mutex mutex; ///< Not on the heap, or making it would look like a race.
    std::size_t next = 0;
};

Workers::Workers(std::optional<int> wanted)
    : _count(countFor(wanted)), _wasAskedFor(wanted.has_value()),
      _arena(std::make_unique<Arena>(_count)) {}

Workers::~Workers() = default;

// oneTBB promises neither an order nor a second thread. So whichever thread comes takes the oldest
// job, and none can be left waiting for a job that nobody has begun.
void Workers::forEach(std::size_t jobs, const Job& job) {
    const auto work = [&](int worker) {
        for (std::size_t i = _arena->take(); i < jobs; i = _arena->take()) {
            job(i, worker);
        }
    };
    _arena->restart();
    if (_count == 1 || jobs == 1) {
        work(0);
    } else {
        _arena->threads.execute([&] { tbb::parallel_for(0, _count, work); });
    }
    _arena->restart();
}

} // namespace cogwick::os

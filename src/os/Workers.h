#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>

namespace cogwick::os {

/// Shares jobs among threads. It is in tbb/, or for a system with no oneTBB, in NoWorkers.cpp.
/// No thread starts until there is a job for it.
class Workers {
public:
    using Job = std::function<void(std::size_t job, int worker)>;

    static constexpr int most = 64; ///< Box2D's limit.

    /// Never more than there are cores, since Box2D's workers wait for each other by spinning.
    /// With no number it takes what suits the machine.
    explicit Workers(std::optional<int> wanted);
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    int count() const { return _count; }
    /// Whether to share work of that size, if waking a thread pays only from `worthwhile` on.
    /// Whoever asked for a number of threads gets them for any work.
    bool shouldShare(std::size_t size, std::size_t worthwhile) const {
        return _count > 1 && (_wasAskedFor || size >= worthwhile);
    }

    /// Returns when all are done. They begin in order, so one may wait for an earlier one. Two that
    /// run at once have different workers, from 0 up to count().
    void forEach(std::size_t jobs, const Job& job);

private:
    struct Arena;

    int _count;
    bool _wasAskedFor;
    std::unique_ptr<Arena> _arena;
};

} // namespace cogwick::os

#pragma once

#include "solve/Search.h"
#include "solve/Shortener.h"
#include "solve/Transcript.h"

namespace cogwick::solve {

/// A run that somebody played.
struct PlayedRun {
    Timeline timeline;
    std::int64_t steps;
};

/// Finds one route and shortens it, a slice at a time, so that a window can stay alive.
class Solver {
public:
    struct Options {
        std::uint64_t seed = 1;
        std::optional<PlayedRun> run{}; ///< To follow as far as it can be followed.
        Moves guide{};                  ///< Likewise, if there is no run.
        bool shortens = true;
        bool mayClone = true; ///< Without clones it is slower, and finds the same.
    };

    Solver(const Task& task, Options options);
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    /// False once there is nothing left to do.
    bool workFor(std::chrono::milliseconds time);
    /// Once it has a route: goes on until every coin has been touched.
    void huntCoins();

    const Survey& survey() const { return _survey; }
    /// The best so far. Null until there is one.
    const Moves* route() const;
    const Footprints& footprints() const;
    /// True once it has found that the run which it was given stops short of the goal.
    bool runFallsShort() const { return _runFallsShort; }

private:
    Solver(const Task& task, Options options, const PlatformerGameScene& scene);
    bool transcribeUntil(std::chrono::steady_clock::time_point deadline);

    Options _options;
    Vec2 _start;
    Survey _survey;
    std::optional<Transcriber> _transcriber;
    bool _runFallsShort = false;
    std::unique_ptr<WayBack> _wayBack;
    std::optional<Search> _search;
    std::optional<Shortener> _shortener;
    std::optional<Pipeline> _pipeline;
};

} // namespace cogwick::solve

#pragma once

#include "solve/Review.h"
#include "solve/Search.h"
#include "solve/Shortener.h"
#include "solve/Transcript.h"

namespace cogwick::solve {

/// A run that somebody played.
struct PlayedRun {
    Timeline timeline;
    std::int64_t steps;
};

/// Finds a route, makes it sturdy and short, and runs it once more. It works a slice at a time, so
/// that a window can stay alive.
class Solver {
public:
    struct Options {
        std::uint64_t seed = 1;
        std::optional<PlayedRun> run{}; ///< To follow as far as it can be followed.
        Moves guide{};                  ///< Likewise, if there is no run.
        /// How hard to work on a route once it has one. With 0 it neither polishes nor reviews it.
        double polish = 1;
        bool mayClone = true; ///< Without clones it is slower, and finds the same.
    };

    Solver(const Task& task, Options options);
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    /// False once there is nothing left to do.
    bool workFor(std::chrono::milliseconds time);
    /// Gives up searching and polishing. Only the review of any route is then left to do.
    void conclude();
    /// After the review: goes on until every coin has been touched.
    void huntCoins();

    const Survey& survey() const { return _survey; }
    /// The best so far. Null until there is one.
    const Moves* route() const;
    /// Null until it is complete.
    const Review* review() const { return _stage == Stage::Done && _review ? &*_review : nullptr; }
    const Footprints& footprints() const;
    /// Such as how near it has come.
    std::string describeProgress() const;
    /// Whether the route also holds for Trial's understudies.
    bool isSturdy() const { return _sturdySearch && _sturdySearch->route(); }
    /// True once it has found that the run which it was given stops short of the goal.
    bool runFallsShort() const { return _runFallsShort; }

private:
    enum class Stage : std::uint8_t {
        Transcribing,
        Searching,
        Rivalling,
        Steadying,
        Shortening,
        Reviewing,
        Done
    };

    void beginNextStage();
    void searchAgainOrSteady();

    Options _options;
    Survey _survey;
    Stage _stage = Stage::Transcribing;
    std::optional<Transcriber> _transcriber;
    bool _runFallsShort = false;
    std::optional<Search> _search;
    /// Luck decides how roundabout a route is, so a quick search is made again with other seeds.
    std::optional<Search> _rival;
    std::uint64_t _rivalCount = 0;
    std::optional<Moves> _shortest; ///< Of all their routes.
    double _secondsSearched = 0;    ///< Of play, by them all.
    std::optional<Search> _sturdySearch;
    std::optional<Shortener> _shortener;
    std::optional<Review> _review;
    std::unique_ptr<WayBack> _wayBack;
    std::optional<Pipeline> _pipeline;
};

} // namespace cogwick::solve

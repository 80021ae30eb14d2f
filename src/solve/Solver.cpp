#include "solve/Solver.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick::solve {
namespace {

/// False if it comes to its end before then.
template <class Run>
bool advanceUntil(std::optional<Run>& run, std::chrono::steady_clock::time_point deadline) {
    while (run && run->advance()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return true;
        }
    }
    return false;
}

} // namespace

Solver::Solver(const Task& task, Options options)
    : _options(std::move(options)), _survey(task, *task.makeScene()),
      _wayBack(_options.mayClone ? wayBackByClones(_survey) : nullptr) {
    if (!_wayBack) {
        _wayBack = wayBackByReplay(_survey);
    }
    if (_options.run) {
        _transcriber.emplace(task, std::move(_options.run->timeline), _options.run->steps);
    }
}

bool Solver::workFor(std::chrono::milliseconds time) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    const bool goesOn = _stage == Stage::Transcribing ? advanceUntil(_transcriber, deadline)
                        : _stage == Stage::Reviewing  ? advanceUntil(_review, deadline)
                                                      : _pipeline && _pipeline->workUntil(deadline);
    if (!goesOn && _stage == Stage::Done) {
        return false;
    }
    if (!goesOn) {
        beginNextStage();
    }
    return true;
}

// Polishing is bounded in seconds of play, since a limit by the clock would vary the result.
void Solver::beginNextStage() {
    constexpr double forSteadying = 600;
    constexpr double forShortening = 240; // With no understudies. With them it gets half.
    if (_stage == Stage::Transcribing) {
        if (_transcriber) {
            _options.guide = _transcriber->moves();
            _runFallsShort = !_transcriber->hasFinished();
            _transcriber.reset();
        }
        _stage = Stage::Searching;
        _pipeline.emplace(*_wayBack,
                          _search.emplace(_survey, Search::Options{_options.seed, _options.guide}));
    } else if (_stage == Stage::Searching && _options.polish > 0) {
        _stage = Stage::Steadying;
        _pipeline.emplace(*_wayBack, _sturdySearch.emplace(
                                         _survey, Search::Options{_options.seed, *route(), true,
                                                                  _options.polish * forSteadying}));
    } else if (_stage == Stage::Steadying) {
        const Moves found = *route();
        const double budget = _options.polish * forShortening;
        _stage = Stage::Shortening;
        _pipeline.emplace(
            *_wayBack,
            _shortener.emplace(_survey.start, found, isSturdy() ? budget / 2 : budget, isSturdy()));
    } else if (_stage == Stage::Reviewing) {
        _stage = Stage::Done;
    } else {
        conclude();
    }
}

void Solver::conclude() {
    _pipeline.reset();
    if (_stage < Stage::Reviewing) {
        _stage = Stage::Reviewing;
        if (route() != nullptr && _options.polish > 0) {
            _review.emplace(_survey.task, *route());
        }
    }
}

void Solver::huntCoins() {
    if (!_search) {
        _search.emplace(_survey, Search::Options{_options.seed});
    }
    _search->wantAllCoins();
    _pipeline.emplace(*_wayBack, *_search);
}

const Moves* Solver::route() const {
    const std::optional<Search>& best = isSturdy() ? _sturdySearch : _search;
    return _shortener ? &_shortener->route() : best && best->route() ? &*best->route() : nullptr;
}

const Footprints& Solver::footprints() const {
    static const Footprints none;
    return _search ? _search->footprints() : none;
}

std::string Solver::describeProgress() const {
    if (route() != nullptr) {
        return fmt::format("a route of {} steps", route()->size());
    }
    if (_survey.goals.empty()) {
        return "the level has no goal";
    }
    const Vec2 at = footprints().nearest.value_or(_survey.start);
    const auto distanceTo = [&](const RectF& goal) { return length(goal.center() - at); };
    return fmt::format(
        "the nearest that it came in {} tries was ({:.1f}, {:.1f}), {:.1f} m from the goal",
        footprints().trials, at.x, at.y,
        distanceTo(std::ranges::min(_survey.goals, {}, distanceTo)));
}

} // namespace cogwick::solve

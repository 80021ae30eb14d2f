#include "solve/Solver.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick::solve {
namespace {

// Polishing is bounded in seconds of play, since a limit by the clock would vary the result.
constexpr double forRivals = 500;
constexpr double forSteadying = 600;
constexpr double forShortening = 300; // With understudies, which cost more, it gets half.

double durationOf(const Moves& moves) {
    double seconds = 0;
    for (const Move& move : moves) {
        seconds += double{move.seconds};
    }
    return seconds;
}

/// A step counts as a second.
double costOf(const Moves& moves) {
    return static_cast<double>(moves.size()) + durationOf(moves);
}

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

void Solver::beginNextStage() {

    if (_stage == Stage::Transcribing) {
        if (_transcriber) {
            _options.guide = _transcriber->moves();
            _runFallsShort = !_transcriber->hasFinished();
            _transcriber.reset();
        }
        _stage = Stage::Searching;
        _pipeline.emplace(*_wayBack,
                          _search.emplace(_survey, Search::Options{_options.seed, _options.guide}));
    } else if (_stage <= Stage::Rivalling && _options.polish > 0) {
        searchAgainOrSteady();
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

void Solver::searchAgainOrSteady() {
    constexpr std::size_t fewSteps = 4;
    constexpr std::uint64_t mostRivals = 3;
    const Search& last = _rival ? *_rival : _search.value();
    _secondsSearched += last.footprints().secondsPlayed;
    if (const std::optional<Moves>& found = last.route();
        found && (!_shortest || costOf(*found) < costOf(*_shortest))) {
        _shortest = found;
    }
    _pipeline.reset();
    const double left = _options.polish * forRivals - _secondsSearched;
    if (_options.guide.empty() && route()->size() > fewSteps && _rivalCount < mostRivals &&
        left > footprints().secondsPlayed / 2) {
        _stage = Stage::Rivalling;
        const std::uint64_t seed = keyOf({_options.seed, ++_rivalCount});
        _pipeline.emplace(*_wayBack,
                          _rival.emplace(_survey, Search::Options{.seed = seed, .budget = left}));
    } else {
        _stage = Stage::Steadying;
        const double budget = _options.polish * std::max(forSteadying, 4 * durationOf(*route()));
        _pipeline.emplace(
            *_wayBack,
            _sturdySearch.emplace(_survey, Search::Options{_options.seed, *route(), true, budget}));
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
    if (_shortener) {
        return &_shortener->route();
    }
    if (!isSturdy() && _shortest) {
        return &*_shortest;
    }
    const std::optional<Search>& search = isSturdy() ? _sturdySearch : _search;
    return search && search->route() ? &*search->route() : nullptr;
}

const Footprints& Solver::footprints() const {
    static const Footprints none;
    return _search ? _search->footprints() : none;
}

std::string Solver::describeProgress() const {
    if (route() != nullptr) {
        return fmt::format("a route of {} step{}", route()->size(),
                           route()->size() == 1 ? "" : "s");
    }
    if (_survey.goals.empty()) {
        return "the level has no goal";
    }
    if (const std::vector<Vec2>& died = footprints().died; !footprints().nearest && !died.empty()) {
        return fmt::format("the player died before it stood anywhere, first at ({:.1f}, {:.1f})",
                           died.front().x, died.front().y);
    }
    const Vec2 at = footprints().nearest.value_or(_survey.start);
    const auto distanceTo = [&](const RectF& goal) { return length(goal.center() - at); };
    return fmt::format(
        "the nearest that it came in {} tries was ({:.1f}, {:.1f}), {:.1f} m from the goal",
        footprints().trials, at.x, at.y,
        distanceTo(std::ranges::min(_survey.goals, {}, distanceTo)));
}

} // namespace cogwick::solve

#include "solve/Solver.h"

#include <algorithm>

namespace cogwick::solve {

Solver::Solver(const Task& task, Options options)
    : Solver(task, std::move(options), *task.makeScene()) {}

Solver::Solver(const Task& task, Options options, const PlatformerGameScene& scene)
    : _options(std::move(options)), _start(scene.player().position()), _survey(task, scene) {
    if (_options.run) {
        _transcriber.emplace(task, std::move(_options.run->timeline), _options.run->steps);
    }
    _wayBack = _options.mayClone ? wayBackByClones(_survey) : nullptr;
    if (!_wayBack) {
        _wayBack = wayBackByReplay(_survey);
    }
}

bool Solver::transcribeUntil(std::chrono::steady_clock::time_point deadline) {
    while (_transcriber && std::chrono::steady_clock::now() < deadline) {
        if (!_transcriber->advance()) {
            _options.guide = _transcriber->moves();
            _runFallsShort = !_transcriber->hasFinished();
            _transcriber.reset();
        }
    }
    return !_transcriber;
}

bool Solver::workFor(std::chrono::milliseconds time) {
    // Seconds of play. It takes about as long over shortening as over searching, within these.
    constexpr double leastShortening = 150;
    constexpr double mostShortening = 1500;
    const auto deadline = std::chrono::steady_clock::now() + time;
    if (!transcribeUntil(deadline)) {
        return true;
    }
    if (!_search) {
        _pipeline.emplace(*_wayBack, _search.emplace(_survey, _options.seed, _options.guide));
    }
    if (_pipeline.value().workUntil(deadline)) {
        return true;
    }
    if (_shortener || !_options.shortens) {
        return false;
    }
    const double budget = std::clamp(footprints().secondsPlayed, leastShortening, mostShortening);
    _pipeline.emplace(*_wayBack, _shortener.emplace(_start, _search->route().value(), budget));
    return true;
}

void Solver::huntCoins() {
    _search.value().wantAllCoins();
    _pipeline.emplace(*_wayBack, _search.value());
}

const Moves* Solver::route() const {
    return _shortener                    ? &_shortener->route()
           : _search && _search->route() ? &*_search->route()
                                         : nullptr;
}

const Footprints& Solver::footprints() const {
    static const Footprints none;
    return _search ? _search->footprints() : none;
}

} // namespace cogwick::solve

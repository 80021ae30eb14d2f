#include "tools/editor/Solving.h"

namespace cogwick {

Solving::Solving(const solve::Task& task, std::optional<solve::PlayedRun> run)
    : _solver(
          std::make_unique<solve::Solver>(task, solve::Solver::Options{.run = std::move(run)})) {
    if (_solver->survey().goals.empty()) {
        stop();
    }
}

void Solving::advance(std::chrono::nanoseconds elapsed) {
    constexpr std::chrono::milliseconds slice{12};
    if ((_timeLeft -= elapsed).count() <= 0) {
        _solver->conclude();
    }
    try {
        if (_solver->workFor(slice)) {
            _status = fmt::format("Solving: {}. S stops.", _solver->describeProgress());
            return;
        }
        takeResults();
    } catch (const std::runtime_error& error) { // It must not take unsaved work with it.
        _status = fmt::format("The search failed: {}.", error.what());
    }
    _solver.reset();
}

void Solving::takeResults() {
    _footprints = _solver->footprints();
    const solve::Review* review = _solver->review();
    if (review == nullptr) {
        _status = fmt::format("A route was not found: {}. Finishing a play-test makes one too.",
                              _solver->describeProgress());
        return;
    }
    _path = review->path();
    _levelWithRoute = review->level();
    _route = toJson(*_solver->route(), *_levelWithRoute);
    _status = fmt::format("Found {}, which takes {:.2f} s. W watches it, and K keeps it.",
                          _solver->describeProgress(), review->seconds());
    for (const std::string& remark : review->unused()) {
        _status += fmt::format(" Note that {}.", remark);
    }
}

Tracks Solving::tracks() const {
    const solve::Footprints& footprints = _solver ? _solver->footprints() : _footprints;
    return {_path, footprints.stood, footprints.died};
}

} // namespace cogwick

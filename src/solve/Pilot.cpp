#include "solve/Pilot.h"

#include <algorithm>

namespace cogwick::solve {

Pilot::Pilot(const Survey& survey, std::unique_ptr<PlatformerGameScene> scene)
    : _survey(survey), _scene(std::move(scene)), _driver(*_scene) {
    _scene->setInputSource(this);
}

void Pilot::begin(Trial trial) {
    _stage = Stage::Way;
    _queue.assign(trial.way.begin(), trial.way.end());
    _script = std::move(trial.script);
    _improviser.emplace(*_scene, _survey, trial.whim);
    _whimLeft = trial.whim.seconds;
    _report.clear();
}

std::optional<Move> Pilot::nextMove() {
    constexpr float thinkingTime = 0.1F; // s, so that plans that come to nothing also end
    if (_queue.empty() && _stage == Stage::Way) {
        _stage = Stage::Script;
        _queue.assign(_script.begin(), _script.end());
    }
    if (_queue.empty() && _stage != Stage::Over) {
        _whimLeft -= thinkingTime;
        _stage = _whimLeft > 0 ? Stage::Whim : Stage::Over;
        if (_stage == Stage::Whim) {
            const Moves plan = _improviser.value().plan();
            _queue.assign(plan.begin(), plan.end());
        }
    }
    if (_stage == Stage::Over) {
        return std::nullopt;
    }
    const Move move = _queue.front();
    _queue.pop_front();
    return move;
}

bool Pilot::beginMove() {
    while ((_move = nextMove())) {
        _step = toStep(*_move, _scene->level());
        _driver.begin(_step);
        if (!_driver.isDone() && !_driver.hasLostItsObject()) {
            _cutoff.emplace(*_scene);
            _coinsBefore = _scene->progress().coins;
            _lastProgress = _scene->player().position();
            _progressedAt = _secondsInAir = 0;
            return true;
        }
    }
    return false;
}

bool Pilot::advance() {
    if (!_move && !beginMove()) {
        return false;
    }
    const Move move = _move.value();
    const Vec2 velocityBefore = _scene->player().velocity();
    _cutoff.value().note();
    _scene->updateWorld(_scene->stepDuration());

    const Progress& progress = _scene->progress();
    const bool isInHaven =
        progress.checkpoint && _survey.task.havens.contains(progress.checkpoint->index);
    if (_stage == Stage::Way) {
        _move = _driver.isDone() ? std::nullopt : _move;
    } else if (_scene->player().isDead()) {
        arrive(move, Arrival::Fate::Dead);
    } else if (progress.finished() || isInHaven) {
        arrive(move, Arrival::Fate::Finished);
    } else if (_driver.hasLostItsObject()) {
        _stage = Stage::Over;
        _move.reset();
    } else if (_driver.isDone()) {
        arrive(move, Arrival::Fate::Alive);
    } else if (shouldCutShort(velocityBefore)) {
        if (_stage == Stage::Whim && _driver.seconds() < move.seconds) {
            _queue.clear(); // The plan has been overtaken.
        }
        arrive(_cutoff.value().endNow(move), Arrival::Fate::Alive);
    }
    return true;
}

// A move of the improviser's ends as soon as there is something new to decide.
bool Pilot::shouldCutShort(Vec2 velocityBefore) {
    constexpr float longestMove = 55;     // s, within what a route allows
    constexpr float leastLaunch = 9;      // m/s
    constexpr float leastLeap = 1.5F;     // m in one tick
    constexpr float leastProgress = 0.1F; // m
    constexpr float longestStall = 0.3F;  // s
    constexpr float longestFall = 0.15F;  // s, for one that was meant to be on the ground
    const Move& move = _move.value();
    const float seconds = _driver.seconds();
    if (_stage == Stage::Script) {
        return seconds > std::min(1.5F * move.seconds + 1, longestMove);
    }
    const Player& player = _scene->player();
    const bool wasSent = length(player.position() - _lastProgress) > leastLeap;
    if (length(player.position() - _lastProgress) > leastProgress) {
        _lastProgress = player.position();
        _progressedAt = seconds;
    }
    _secondsInAir = player.stance() == Player::Stance::Airborne ? _secondsInAir + _scene->dt() : 0;
    const bool isLeap = move.verb == Verb::Jump || move.verb == Verb::Drift;
    const bool jumped = _scene->stepLog().jumped;
    const bool wasLaunched = !jumped && player.velocity().y > leastLaunch &&
                             player.velocity().y - velocityBefore.y > leastLaunch;

    return seconds >= move.seconds || wasLaunched || wasSent ||
           (move.verb != Verb::Wait && seconds - _progressedAt > longestStall) ||
           (move.verb == Verb::Go && _secondsInAir > longestFall) ||
           (isLeap && seconds > 2 * longestStall && player.stance() == Player::Stance::Swimming);
}

void Pilot::arrive(const Move& move, Arrival::Fate fate) {
    constexpr float straying = 2.5F; // m
    Arrival arrival{move, fate, situationOf(*_scene, _survey), {}, 0};
    arrival.move.seconds = _driver.seconds();
    arrival.move.end = _scene->player().position();
    for (const std::size_t coin : _scene->progress().coins) {
        if (!_coinsBefore.contains(coin) && arrival.coinCount < arrival.coins.size()) {
            arrival.coins.at(arrival.coinCount++) = coin;
        }
    }
    _report.push_back(arrival);
    if (fate != Arrival::Fate::Alive) {
        _stage = Stage::Over;
    } else if (_stage == Stage::Whim) {
        _whimLeft -= _driver.seconds();
    } else if (length(arrival.move.end - move.end) > straying) {
        _queue.clear();
    }
    _move.reset();
}

} // namespace cogwick::solve

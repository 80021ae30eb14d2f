#include "solve/Pilot.h"

#include "game/scene/Prizes.h"
#include <algorithm>

namespace cogwick::solve {

void Pilot::begin(Trial trial) {
    _stage = Stage::Way;
    _queue.assign(trial.way.begin(), trial.way.end());
    _script = std::move(trial.script);
    _improviser.emplace(_scene, _survey, trial.whim);
    _whimLeft = trial.whim.seconds;
    _report.clear();
    if (trial.isShaken && _understudies.empty()) {
        constexpr float error = 0.005F;
        _understudies.emplace_back(_survey.task, error);
        _understudies.emplace_back(_survey.task, -error);
    }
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
        _lead.begin(*_move);
        if (!_lead.driver().isDone() && !_lead.driver().hasLostItsObject()) {
            _cutoff.emplace(_scene);
            _coinsBefore = prizesTaken(_scene.progress());
            _lastProgress = _scene.player().position();
            _progressedAt = _secondsInAir = 0;
            return true;
        }
    }
    return false;
}

bool Pilot::advance() {
    if (_understudiesBehind > 0) {
        advanceUnderstudy();
    } else if (_move || beginMove()) {
        advanceLead();
    } else {
        return false;
    }
    return true;
}

void Pilot::advanceLead() {
    const Move move = _move.value();
    const Vec2 velocityBefore = _scene.player().velocity();
    _cutoff.value().note();
    _lead.tick();

    if (_scene.player().isDead()) {
        arrive(move, Arrival::Fate::Dead);
    } else if (_lead.hasFinished()) {
        arrive(move, Arrival::Fate::Finished);
    } else if (_lead.driver().hasLostItsObject()) {
        _stage = Stage::Over;
        _move.reset();
    } else if (_lead.driver().isDone()) {
        arrive(move, Arrival::Fate::Alive);
    } else if (_stage != Stage::Way && shouldCutShort(velocityBefore)) {
        if (_stage == Stage::Whim && _lead.driver().seconds() < move.seconds) {
            _queue.clear(); // The plan has been overtaken.
        }
        arrive(_cutoff.value().endNow(move), Arrival::Fate::Alive);
    }
}

void Pilot::advanceUnderstudy() {
    constexpr float tolerance = 0.9F; // m
    constexpr float lateness = 0.5F;  // s
    Performer& understudy = _understudies[_understudiesBehind - 1];
    const bool isLate = understudy.driver().seconds() > _led.move.seconds + lateness;
    if (!understudy.hasStopped() && !isLate) {
        return understudy.tick();
    }
    const Player& player = understudy.scene().player();
    const bool isAlike = !isLate && !player.isDead() && !understudy.driver().hasLostItsObject() &&
                         length(player.position() - _led.move.end) < tolerance;
    --_understudiesBehind;
    if (!(_led.fate == Arrival::Fate::Finished ? understudy.hasFinished() : isAlike)) {
        _report.pop_back(); // Never on the way, which they have followed before.
        _understudiesBehind = 0;
        _stage = Stage::Over;
    }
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
    const float seconds = _lead.driver().seconds();
    if (_stage == Stage::Script) {
        return seconds > std::min(1.5F * move.seconds + 1, longestMove);
    }
    const Player& player = _scene.player();
    const bool wasSent = length(player.position() - _lastProgress) > leastLeap;
    if (length(player.position() - _lastProgress) > leastProgress) {
        _lastProgress = player.position();
        _progressedAt = seconds;
    }
    _secondsInAir = player.stance() == Player::Stance::Airborne ? _secondsInAir + _scene.dt() : 0;
    const bool isLeap = move.verb == Verb::Jump || move.verb == Verb::Drift;
    const bool jumped = _scene.stepLog().jumped;
    const bool wasLaunched = !jumped && player.velocity().y > leastLaunch &&
                             player.velocity().y - velocityBefore.y > leastLaunch;

    return seconds >= move.seconds || wasLaunched || wasSent ||
           (move.verb != Verb::Wait && seconds - _progressedAt > longestStall) ||
           (move.verb == Verb::Go && _secondsInAir > longestFall) ||
           (isLeap && seconds > 2 * longestStall && player.stance() == Player::Stance::Swimming);
}

void Pilot::arrive(const Move& move, Arrival::Fate fate) {
    constexpr float straying = 2.5F; // m
    Arrival& arrival = _led = {
        move, fate, _stage != Stage::Way ? situationOf(_scene, _survey) : Situation{}, {}, 0};
    arrival.move.seconds = _lead.driver().seconds();
    arrival.move.end = _scene.player().position();
    arrival.move.stakes = keyOf({arrival.situation.wiring, arrival.situation.isHolding ? 1U : 0U});
    for (const std::size_t coin : prizesTaken(_scene.progress())) {
        if (!_coinsBefore.contains(coin) && arrival.coinCount < arrival.coins.size()) {
            arrival.coins.at(arrival.coinCount++) = coin;
        }
    }
    if (_stage != Stage::Way) {
        _report.push_back(arrival);
    }
    _understudiesBehind = fate != Arrival::Fate::Dead ? _understudies.size() : 0;
    for (Performer& understudy : _understudies) {
        understudy.begin(move);
    }
    if (fate != Arrival::Fate::Alive) {
        _stage = Stage::Over;
    } else if (_stage == Stage::Whim) {
        _whimLeft -= _lead.driver().seconds();
    } else if (length(arrival.move.end - move.end) > straying) {
        _queue.clear();
    }
    _move.reset();
}

} // namespace cogwick::solve

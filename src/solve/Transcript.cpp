#include "solve/Transcript.h"

namespace cogwick::solve {

Transcriber::Transcriber(const Task& task, Timeline timeline, std::int64_t steps)
    : _scene(task.makeScene()), _timeline(std::move(timeline)), _steps(steps) {
    _scene->setInputSource(&_timeline);
}

bool Transcriber::advance() {
    constexpr float longestMove = 30; // s
    if (hasFinished() || _scene->stepCount() >= _steps) {
        endMove();
        return false;
    }
    const Player& player = _scene->player();
    if (player.isDead()) { // What it did since the lamp came to nothing.
        _cutoff.reset();
        _moves.resize(_movesAtLamp);
        _scene->updateWorld(_scene->stepDuration());
        return true;
    }
    const ActionSet keys = _timeline.inputFor(_scene->stepCount() + 1).held;
    const std::optional<Progress::Checkpoint>& lamp = _scene->progress().checkpoint;
    if (lamp && lamp->index != _lamp && player.onGround()) {
        endMove();
        _lamp = lamp->index;
        _movesAtLamp = _moves.size();
    }
    if (keys != _keys || _seconds > longestMove) {
        endMove();
    }
    if (!_cutoff) {
        _cutoff.emplace(*_scene);
        _keys = keys;
        _letsGo = player.heldObject() != ObjectId::None && !keys.has(Action::Grab);
        _seconds = 0;
    }
    _cutoff->note();
    _scene->updateWorld(_scene->stepDuration());
    _seconds += _scene->dt();
    return true;
}

void Transcriber::endMove() {
    if (!_cutoff) {
        return;
    }
    Move move = _cutoff->endNow({.verb = _letsGo ? Verb::Throw : Verb::Wait,
                                 .keys = _keys,
                                 .seconds = _seconds,
                                 .end = _scene->player().position()});
    _cutoff.reset();
    // Holding a direction until it is past a place is going there.
    for (const auto& [way, opposite, kind] :
         {std::tuple(Action::Right, Action::Left, Until::Kind::RightOf),
          {Action::Left, Action::Right, Until::Kind::LeftOf}}) {
        if (!_letsGo && move.until && move.until->kind == kind && !move.until->object &&
            _keys.has(way) && !_keys.has(opposite) &&
            static_cast<float>(move.until->value) != move.end.x) {
            move.verb = Verb::Go;
            move.x = move.until->value;
            move.until.reset();
            move.keys.set(way, false);
        }
    }
    if (hasFinished()) { // On into the goal, and not only to its edge.
        if (move.x) {
            move.x = tenths(move.end.x + (_keys.has(Action::Right) ? 1.0F : -1.0F));
        } else {
            move.until = Until{Until::Kind::Seconds, tenths(_seconds + 1)};
        }
    }
    _moves.push_back(move);
}

} // namespace cogwick::solve

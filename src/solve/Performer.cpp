#include "solve/Performer.h"

#include "cogwick/game/Player.h"

namespace cogwick::solve {

Performer::Performer(const Task& task, float error)
    : _task(task), _error(error), _scene(task.makeScene()), _driver(*_scene) {
    _scene->setInputSource(this);
    if (error != 0) {
        Player& player = _scene->player();
        player.setTuning("walkSpeed", player.tuning().walkSpeed * (1 + error));
        player.setTuning("runSpeed", player.tuning().runSpeed * (1 + error));
        player.setTuning("jumpHeight", player.tuning().jumpHeight * (1 + 2 * error));
    }
}

void Performer::begin(Move move) {
    constexpr double offsetPerError = 16; // m
    const double offset = offsetPerError * double{_error};
    if (move.x) {
        *move.x += offset;
    }
    if (move.until && move.until->kind != Until::Kind::Seconds &&
        move.until->kind != Until::Kind::Stance) {
        move.until->value += offset;
    }
    _step = toStep(move, _scene->level());
    _driver.begin(_step);
}

bool Performer::hasFinished() const {
    const Progress& progress = _scene->progress();
    return !_scene->player().isDead() &&
           (progress.finished() ||
            (progress.checkpoint && _task.havens.contains(progress.checkpoint->index)));
}

bool Performer::hasStopped() const {
    return _scene->player().isDead() || hasFinished() || _driver.isDone() ||
           _driver.hasLostItsObject();
}

} // namespace cogwick::solve

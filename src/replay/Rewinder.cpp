#include "replay/Rewinder.h"

#include <utility>

namespace cogwick {
namespace {

constexpr std::chrono::milliseconds pictureInterval{20};

} // namespace

void Rewinder::noteStep() {
    if (std::exchange(_lifeStart, _scene.lifeStart().step) != _scene.lifeStart().step) {
        _history.clear();
    }
    const std::chrono::nanoseconds now = _scene.stepCount() * _scene.stepDuration();
    if (_history.size() == 0 || now - timeOf(_history.newest()) >= pictureInterval) {
        _history.add(_scene);
        while (now - timeOf(_history.oldest()) > longestHistory) {
            _history.dropOldest();
        }
    }
}

void Rewinder::forgetAfter(std::int64_t step) {
    while (_history.size() > 0 && _history.newest().status().step > step) {
        _history.dropNewest();
    }
}

const RewindFrame* Rewinder::pictureAt(std::int64_t step) const {
    const RewindFrame& frame = _history.lastUpTo(step);
    const std::chrono::nanoseconds age = step * _scene.stepDuration() - timeOf(frame);
    return age.count() >= 0 && age <= pictureInterval ? &frame : nullptr;
}

void Rewinder::goBack(std::chrono::nanoseconds time) {
    if (_history.oldest().status().step > _scene.stepCount()) { // A seek went beyond the pictures.
        _history.clear();
        noteStep();
    }
    _cursor = _cursor.value_or(_scene.stepCount() * _scene.stepDuration()) - time;
}

const RewindFrame& Rewinder::shown() const {
    return _history.lastUpTo(_cursor ? *_cursor / _scene.stepDuration() : _scene.stepCount());
}

std::chrono::nanoseconds Rewinder::reach() const {
    return timeOf(shown()) - timeOf(_history.oldest());
}

} // namespace cogwick

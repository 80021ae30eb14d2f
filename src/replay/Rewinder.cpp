#include "replay/Rewinder.h"

namespace cogwick {

Rewinder::Rewinder(PlatformerGameScene& scene, Recorder& recorder)
    : _scene(scene), _recorder(recorder) {
    remember();
    _ticks = scene.afterEachTick([this] {
        constexpr std::chrono::milliseconds interval{20};
        if (_scene.lifeStart().step == _scene.stepCount()) {
            _history.clear();
        }
        if (_history.size() == 0 ||
            (_scene.stepCount() - shown().status().step) * _scene.stepDuration() >= interval) {
            remember();
        }
    });
}

void Rewinder::remember() {
    _history.add(_scene);
    while (_history.size() > 1 && reach() > longestHistory) {
        _history.dropOldest();
    }
}

void Rewinder::goBack(std::chrono::nanoseconds time) {
    const auto timeShown = [this] { return shown().status().step * _scene.stepDuration(); };
    if (_state != State::GoingBack) {
        _cursor =
            _state == State::Playing ? _scene.stepCount() * _scene.stepDuration() : timeShown();
        _state = State::GoingBack;
    }
    _cursor -= time;
    while (_history.size() > 1 && timeShown() > _cursor) {
        _history.dropNewest();
    }
}

void Rewinder::resume() {
    _recorder.forgetAfter(shown().status().step);
    _scene.restartLife(_scene.lifeStart());
    _state = State::CatchingUp;
}

void Rewinder::catchUp() {
    if (_scene.stepCount() < shown().status().step) {
        _scene.repeatStep(_recorder.timeline());
    }
    if (_scene.stepCount() == shown().status().step) {
        _state = State::Playing;
    }
}

float Rewinder::progress() const {
    const std::int64_t start = _scene.lifeStart().step;
    return static_cast<float>(_scene.stepCount() - start) /
           static_cast<float>(std::max<std::int64_t>(shown().status().step - start, 1));
}

std::chrono::nanoseconds Rewinder::reach() const {
    return (shown().status().step - _history.oldest().status().step) * _scene.stepDuration();
}

} // namespace cogwick

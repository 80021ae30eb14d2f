#include "replay/History.h"

namespace cogwick {

History::History(PlatformerGameScene& scene, Recorder::Purpose purpose)
    : _scene(scene), _recorder(std::in_place, scene, purpose) {
    listen();
}

History::History(PlatformerGameScene& scene, Recording recording)
    : _scene(scene), _replayer(std::in_place, scene, std::move(recording)) {
    listen();
}

// After the recorder, which has by then dropped a future that this step has changed.
void History::listen() {
    _ticks = _scene.afterEachTick([this] {
        if (_recorder && _scene.stepCount() == length()) {
            forgetAfter(length() - 1);
        }
        _seeker.noteLife();
        noteStep();
    });
}

void History::forgetAfter(std::int64_t step) {
    _seeker.forgetAfter(step);
    _rewinder.forgetAfter(step);
    _log.forgetAfter(step);
}

void History::noteStep() {
    _rewinder.noteStep();
    _log.noteStep();
    _steps.post(_scene.stepCount());
    _steps.publish();
}

Subscription History::afterEachStep(std::function<void()> listener) {
    return _steps.subscribe(
        [listener = std::move(listener)](std::int64_t /*step*/) { listener(); });
}

std::int64_t History::length() const {
    return _recorder ? _recorder->length() : _replayer->recording().steps;
}

std::int64_t History::cursor() const {
    return _rewinder.isGoingBack() ? _rewinder.shown().status().step
                                   : _seeker.target().value_or(_scene.stepCount());
}

bool History::isInThePast() const {
    return _scene.stepCount() + (_scene.stoppedAfter() ? 0 : 1) <= length();
}

void History::leaveThisStep() {
    _scene.finishTick();
    _rewinder.stop();
    if (_recorder) {
        _recorder->seal();
    }
}

void History::seek(std::int64_t step) {
    leaveThisStep();
    _scene.dropCommands(); // They were meant for this step, and would change the past of another.
    _seeker.seek(std::clamp<std::int64_t>(step, 0, length()));
}

void History::retrace() {
    leaveThisStep();
    _meter.reset();
    _seeker.retrace();
}

void History::rewind(std::chrono::nanoseconds time) {
    _scene.finishTick();
    _rewinder.goBack(time);
}

void History::catchUp() {
    if (_rewinder.isGoingBack()) {
        const std::int64_t step = cursor();
        seek(step);
        _recorder.value().forgetAfter(step);
        forgetAfter(step);
    }
    const std::int64_t before = _scene.stepCount();
    const std::int64_t target = cursor();
    // Only the last step is looked at, but a force in it may have been given in the one before.
    setMeter(_wantsForces && target >= before && target <= before + 2);
    _seeker.catchUp();
    if (_replayer) {
        _replayer->check();
    }
    if (_scene.stepCount() != before) {
        noteStep();
    }
    if (isSettled()) {
        setMeter(_wantsForces);
    }
}

bool History::prepareToGoBack() {
    return !_scene.stoppedAfter() && !_seeker.target() && _seeker.prepare(cursor());
}

void History::setMeasuringForces(bool isOn) {
    _wantsForces = isOn;
    if (isSettled()) {
        setMeter(isOn);
    }
}

void History::setMeter(bool isOn) {
    if (!isOn) {
        _meter.reset();
    } else if (!_meter) {
        _meter.emplace(_scene);
    }
}

const ForceMeter* History::forces() const {
    const std::int64_t lastWholeStep = _scene.stepCount() - (_scene.stoppedAfter() ? 1 : 0);
    return _meter && _meter->step() == lastWholeStep && isSettled() ? &*_meter : nullptr;
}

} // namespace cogwick

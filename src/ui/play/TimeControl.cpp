#include "ui/play/TimeControl.h"

#include <utility>

namespace cogwick {

std::string_view describe(TickPhase phase) {
    constexpr std::array<std::string_view, tickPhaseCount> texts{
        "1/6  applyCommands(): edits and queued forces are in",
        "2/6  updatePhysicsControls(): forces are set, nothing has moved",
        "3/6  b2World_Step(): bodies have moved, OBBs and sprites have not",
        "4/6  collision(): contact and sensor events are delivered",
        "5/6  update(): OBBs and sprites have caught up",
        "6/6  removeAndSpawn(): the tick is over"};
    return texts.at(static_cast<std::size_t>(phase));
}

TimeControl::TimeControl(PlatformerGameScene& scene)
    : _scene(scene), _phases(scene.observeTick([this](TickPhase phase) { phaseEnded(phase); })) {}

void TimeControl::setPaused(bool paused) {
    if (paused && !_paused) {
        _scene.halt();
    }
    _paused = paused;
}

void TimeControl::ask(Request request) {
    setPaused(true);
    _request = request;
}

std::chrono::nanoseconds TimeControl::advance(std::chrono::nanoseconds elapsed) {
    const Request request = std::exchange(_request, Request::None);
    const std::int64_t stepsBefore = _scene.stepCount();
    _cost = {};
    _phaseStart = std::chrono::steady_clock::now();
    if (!_paused) {
        const auto time = std::chrono::round<std::chrono::nanoseconds>(elapsed * double{_speed});
        _scene.finishTick();
        _scene.updateWorld(time);
        return time;
    }
    if (request == Request::Phase) {
        _scene.stepPhase();
    } else if (request == Request::Tick) {
        _scene.updateWorld(_scene.stepDuration());
    }
    return (_scene.stepCount() - stepsBefore) * _scene.stepDuration();
}

void TimeControl::phaseEnded(TickPhase phase) {
    _cost.phaseMilliseconds.at(static_cast<std::size_t>(phase)) +=
        std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - _phaseStart)
            .count();
    if (phase == TickPhase::Cleanup) {
        ++_cost.steps;
    }
    _phaseStart = std::chrono::steady_clock::now();
}

} // namespace cogwick

#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

inline constexpr std::size_t tickPhaseCount = 6;

/// What one frame's simulating took.
struct FrameCost {
    std::array<float, tickPhaseCount> phaseMilliseconds{};
    int steps = 0;
};

/// Pause, speed, and stepping by tick or by phase.
class TimeControl {
public:
    static constexpr float slowest = 0.1F;
    static constexpr float fastest = 4;

    explicit TimeControl(PlatformerGameScene& scene);
    TimeControl(const TimeControl&) = delete;
    TimeControl& operator=(const TimeControl&) = delete;

    bool paused() const { return _paused; }
    /// Within a tick, that tick is the last.
    void setPaused(bool paused);
    float speed() const { return _speed; }
    void setSpeed(float speed) { _speed = std::clamp(speed, slowest, fastest); }

    /// These pause, and take effect in the next advance().
    void stepTick() { ask(Request::Tick); }
    void stepPhase() { ask(Request::Phase); }

    /// Returns the simulated time that passed.
    std::chrono::nanoseconds advance(std::chrono::nanoseconds elapsed);
    const FrameCost& lastFrame() const { return _cost; }

private:
    enum class Request : std::uint8_t { None, Tick, Phase };

    void ask(Request request);
    void phaseEnded(TickPhase phase);

    PlatformerGameScene& _scene;
    bool _paused = false;
    float _speed = 1;
    Request _request = Request::None;
    FrameCost _cost;
    std::chrono::steady_clock::time_point _phaseStart;
    Subscription _phases;
};

/// What has just happened at the end of a phase, and the function that did it.
std::string_view describe(TickPhase phase);

} // namespace cogwick

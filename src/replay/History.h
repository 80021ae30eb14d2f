#pragma once

#include "game/forces/ForceMeter.h"
#include "replay/PlayLog.h"
#include "replay/Recorder.h"
#include "replay/Replayer.h"
#include "replay/Rewinder.h"
#include "replay/Seeker.h"

namespace cogwick {

/// All the steps of a run, whether it is being played or replayed, and the way to any of them.
class History {
public:
    /// Records what is played from now on.
    History(PlatformerGameScene& scene, Recorder::Purpose purpose);
    /// Feeds the scene a recording.
    History(PlatformerGameScene& scene, Recording recording);
    History(const History&) = delete;
    History& operator=(const History&) = delete;

    // It has one of these two.
    Recorder* recorder() { return _recorder ? &*_recorder : nullptr; }
    const Replayer* replayer() const { return _replayer ? &*_replayer : nullptr; }

    Timeline& timeline() { return _recorder ? _recorder->timeline() : _replayer->timeline(); }
    const PlayLog& log() const { return _log; }
    const Rewinder& rewinder() const { return _rewinder; }
    /// Its last step.
    std::int64_t length() const;
    /// The step that the scene is at, or is on its way to.
    std::int64_t cursor() const;
    /// Whether the tick that comes next, or is half done, has been played before.
    bool isInThePast() const;
    /// False while the scene isn't at the cursor. It must then be left alone.
    bool isSettled() const { return !_rewinder.isGoingBack() && !_seeker.target(); }

    // These are not for use within a tick. They finish one that is stopped between phases.

    /// Keeps what follows that step.
    void seek(std::int64_t step);
    /// Simulates this life again, for a listener or a meter that came late.
    void retrace();
    /// Within this life. What is gone back over is forgotten, once catchUp() is called.
    void rewind(std::chrono::nanoseconds time);
    /// One step toward the cursor.
    void catchUp();
    /// A little of the work that will make going back quick. False if none is left.
    bool prepareToGoBack();
    /// How much of the catching up is done, from 0 to 1.
    float progress() const { return _seeker.progress(); }

    /// Hears each step as it is played and as it is simulated again, and the start of a life that a
    /// seek has gone to.
    [[nodiscard]] Subscription afterEachStep(std::function<void()> listener);

    void setMeasuringForces(bool isOn);
    /// Null unless it has measured the last whole step.
    const ForceMeter* forces() const;

private:
    void listen();
    void leaveThisStep();
    void forgetAfter(std::int64_t step);
    void noteStep();
    void setMeter(bool isOn);

    PlatformerGameScene& _scene;
    std::optional<Recorder> _recorder;
    std::optional<Replayer> _replayer;
    Seeker _seeker{_scene, timeline()};
    Rewinder _rewinder{_scene};
    PlayLog _log{_scene};
    bool _wantsForces = false;
    std::optional<ForceMeter> _meter;
    EventBus<std::int64_t> _steps;
    Subscription _ticks;
};

} // namespace cogwick

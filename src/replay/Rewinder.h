#pragma once

#include "replay/Recorder.h"
#include "replay/RewindHistory.h"

namespace cogwick {

/// Runs the game backwards within one life. Going back only shows stored pictures, because Box2D
/// has no snapshot and restored poses drift. Resuming simulates the life again up to that step.
class Rewinder {
public:
    static constexpr std::chrono::seconds longestHistory{60};

    enum class State : std::uint8_t { Playing, GoingBack, CatchingUp };

    Rewinder(PlatformerGameScene& scene, Recorder& recorder);
    Rewinder(const Rewinder&) = delete;
    Rewinder& operator=(const Rewinder&) = delete;

    /// The scene must be left alone unless this is Playing.
    State state() const { return _state; }
    /// What to show when it isn't.
    const RewindFrame& shown() const { return _history.newest(); }

    // None of these is for use within a tick.

    /// As far as the history reaches.
    void goBack(std::chrono::nanoseconds time);
    /// Starts catching up to what is shown.
    void resume();
    /// One step of that. After the last, the state is Playing again.
    void catchUp();

    /// How much of the catching up is done, from 0 to 1.
    float progress() const;
    /// How far back it can still go.
    std::chrono::nanoseconds reach() const;
    std::size_t bytes() const { return _history.bytes(); }

private:
    void remember();

    PlatformerGameScene& _scene;
    Recorder& _recorder;
    State _state = State::Playing;
    RewindHistory _history;             ///< Never empty.
    std::chrono::nanoseconds _cursor{}; ///< While going back: the time wanted, between frames.
    Subscription _ticks;
};

} // namespace cogwick

#pragma once

#include "replay/Glimpse.h"
#include "replay/Recorder.h"

#include <deque>

namespace cogwick {

/// Runs the game backwards within one life. Going back only shows stored pictures, because Box2D
/// has no snapshot and restored poses drift. Resuming simulates the life again up to that step.
class Rewinder {
public:
    static constexpr std::chrono::seconds longestHistory{60};
    static constexpr std::size_t mostBytes = std::size_t{30} << 20U; // Leaves slack under 32 MiB.

    enum class State : std::uint8_t { Playing, GoingBack, CatchingUp };

    Rewinder(PlatformerGameScene& scene, Recorder& recorder);
    Rewinder(const Rewinder&) = delete;
    Rewinder& operator=(const Rewinder&) = delete;

    /// The scene must be left alone unless this is Playing.
    State state() const { return _state; }
    /// What to show when it isn't.
    const Glimpse& shown() const { return _history.back(); }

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
    std::size_t bytes() const { return _bytes; }

private:
    void remember();

    PlatformerGameScene& _scene;
    Recorder& _recorder;
    State _state = State::Playing;
    std::deque<Glimpse> _history; ///< Never empty.
    std::size_t _bytes = 0;
    std::chrono::nanoseconds _cursor{}; ///< While going back: the time wanted, between glimpses.
    Subscription _ticks;
};

} // namespace cogwick

#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "replay/Timeline.h"
#include "replay/Trailers.h"

namespace cogwick {

/// Takes a scene to any step of its timeline. Box2D has no snapshot and restored poses drift, so it
/// starts the life that has that step, or takes over a trailer, and simulates from there. None of
/// this is for use within a tick.
class Seeker {
public:
    /// The scene must be at its start.
    Seeker(PlatformerGameScene& scene, Timeline& timeline);
    Seeker(const Seeker&) = delete;
    Seeker& operator=(const Seeker&) = delete;

    /// Only notes the wish. catchUp() gets there.
    void seek(std::int64_t step) {
        _target = step;
        _mayLeap = true;
    }
    /// Starts this life again, and wishes to come back to the step that it is at.
    void retrace();
    /// Nothing once it has arrived.
    std::optional<std::int64_t> target() const { return _target; }
    /// One step toward the target, or a leap to where it can be simulated from.
    void catchUp();
    /// A little of the work that will shorten a seek to just before `cursor`. False if none is
    /// left.
    bool prepare(std::int64_t cursor) { return _trailers.follow(lifeAt(cursor), cursor); }
    /// How far through the target's life it is, from 0 to 1.
    float progress() const;

    /// For when the timeline after that step has changed.
    void forgetAfter(std::int64_t step);
    /// Call it after each tick that isn't catchUp()'s.
    void noteLife();

private:
    const LifeStart& lifeAt(std::int64_t step) const;

    PlatformerGameScene& _scene;
    Timeline& _timeline;
    std::map<std::int64_t, LifeStart> _lives; ///< Those seen so far.
    std::optional<std::int64_t> _target;
    bool _mustRestart = false;
    bool _mayLeap = true; ///< Not in a retrace, whose every step must be heard.
    Trailers _trailers{_scene, _timeline};
};

} // namespace cogwick

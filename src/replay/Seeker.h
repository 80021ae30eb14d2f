#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "replay/Timeline.h"

namespace cogwick {

/// Takes a scene to any step of its timeline. Box2D has no snapshot and restored poses drift, so it
/// starts the life that has that step, and simulates from there. None of this is for use within a
/// tick.
class Seeker {
public:
    /// The scene must be at its start.
    Seeker(PlatformerGameScene& scene, Timeline& timeline);
    Seeker(const Seeker&) = delete;
    Seeker& operator=(const Seeker&) = delete;

    /// Only notes the wish. catchUp() gets there.
    void seek(std::int64_t step) { _target = step; }
    /// Starts this life again, and wishes to come back to the step that it is at.
    void retrace();
    /// Nothing once it has arrived.
    std::optional<std::int64_t> target() const { return _target; }
    /// One step toward the target, or the start of its life.
    void catchUp();
    /// How far through the target's life it is, from 0 to 1.
    float progress() const;

    /// For when the timeline after that step has changed.
    void forgetAfter(std::int64_t step) { _lives.erase(_lives.upper_bound(step), _lives.end()); }
    /// Call it after each tick that isn't catchUp()'s.
    void noteLife();

private:
    const LifeStart& lifeOfTarget() const;

    PlatformerGameScene& _scene;
    Timeline& _timeline;
    std::map<std::int64_t, LifeStart> _lives; ///< Those seen so far.
    std::optional<std::int64_t> _target;
    bool _mustRestart = false;
};

} // namespace cogwick

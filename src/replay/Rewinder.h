#pragma once

#include "replay/RewindHistory.h"

namespace cogwick {

/// Pictures of one life's last minute. They show the past at once, where a Seeker takes time.
class Rewinder {
public:
    static constexpr std::chrono::seconds longestHistory{60};

    explicit Rewinder(const PlatformerGameScene& scene) : _scene(scene) { noteStep(); }

    /// Call it after each step, and when a life is started again.
    void noteStep();
    void forgetAfter(std::int64_t step);
    /// The last picture from that step or before. Null if the step is beyond those that it has.
    const RewindFrame* pictureAt(std::int64_t step) const;

    /// Moves a cursor back from the scene's step, as far as the pictures reach.
    void goBack(std::chrono::nanoseconds time);
    void stop() { _cursor.reset(); }
    bool isGoingBack() const { return _cursor.has_value(); }
    /// The picture at the cursor, or else at the scene's step.
    const RewindFrame& shown() const;
    /// How far back from there it can still go.
    std::chrono::nanoseconds reach() const;
    std::size_t bytes() const { return _history.bytes(); }

private:
    std::chrono::nanoseconds timeOf(const RewindFrame& frame) const {
        return frame.status().step * _scene.stepDuration();
    }

    const PlatformerGameScene& _scene;
    RewindHistory _history;
    std::int64_t _lifeStart = 0; ///< Of the life in the pictures.
    std::optional<std::chrono::nanoseconds> _cursor;
};

} // namespace cogwick

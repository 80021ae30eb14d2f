#pragma once

#include "replay/Recording.h"

namespace cogwick {

/// Feeds a recording to a new scene of its level, and checks the scene against its hashes.
class Replayer {
public:
    Replayer(PlatformerGameScene& scene, Recording recording);
    Replayer(const Replayer&) = delete;
    Replayer& operator=(const Replayer&) = delete;

    const Recording& recording() const { return _recording; }
    /// The scene halts there.
    bool atEnd() const { return _scene.stepCount() >= _recording.steps; }
    /// Names the first step known to differ. Empty if none has so far.
    const std::string& divergence() const { return _divergence; }

    /// Only notes the wish. catchUp() gets there.
    void seek(std::int64_t step) { _target = std::clamp<std::int64_t>(step, 0, _recording.steps); }
    std::optional<std::int64_t> target() const { return _target; }
    /// One step toward the target. Not for use within a tick.
    void catchUp();

private:
    void check();

    PlatformerGameScene& _scene;
    Recording _recording;
    std::map<std::int64_t, LifeStart> _lives; ///< Those seen so far, which a seek can start from.
    std::optional<std::int64_t> _target;
    std::string _divergence;
    Subscription _ticks;
};

} // namespace cogwick

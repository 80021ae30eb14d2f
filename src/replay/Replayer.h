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

    Timeline& timeline() { return _recording.timeline; }
    /// It does this itself after each tick, but doesn't hear those of a seek.
    void check();

private:
    PlatformerGameScene& _scene;
    Recording _recording;
    std::string _divergence;
    Subscription _ticks;
};

} // namespace cogwick

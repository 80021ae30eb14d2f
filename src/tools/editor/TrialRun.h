#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// The level's physics, running on the editor's canvas. It is a scene of its own, so ending it puts
/// everything back.
class TrialRun {
public:
    /// The hero follows `input`, and can't be hurt.
    TrialRun(std::shared_ptr<const Level> level, const Catalogue& catalogue, InputSource& input);

    const PlatformerGameScene& scene() const { return _scene; }
    void advance(std::chrono::nanoseconds elapsed) { _scene.updateWorld(elapsed); }

    /// Takes hold of any loose thing there.
    void grab(Vec2 point);
    void pullTo(Vec2 point);
    void letGo();

private:
    PlatformerGameScene _scene;
    std::optional<ObjectId> _held;
};

} // namespace cogwick

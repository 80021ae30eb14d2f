#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// Halts a scene at its goal or after a number of steps, even in the middle of a long frame.
class RunLimit {
public:
    RunLimit(PlatformerGameScene& scene, std::int64_t steps) : _scene(scene), _steps(steps) {
        _ticks = scene.afterEachTick([this] {
            if (reached()) {
                _scene.halt();
            }
        });
    }

    bool reached() const { return _scene.stepCount() >= _steps || _scene.progress().finished(); }

private:
    PlatformerGameScene& _scene;
    std::int64_t _steps;
    Subscription _ticks;
};

} // namespace cogwick

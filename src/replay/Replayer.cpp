#include "replay/Replayer.h"

#include <fmt/format.h>

namespace cogwick {

Replayer::Replayer(PlatformerGameScene& scene, Recording recording)
    : _scene(scene), _recording(std::move(recording)) {
    scene.setInputSource(&_recording.timeline);
    check();
    _ticks = scene.afterEachTick([this] {
        check();
        if (atEnd()) {
            _scene.halt();
        }
    });
}

void Replayer::catchUp() {
    const std::int64_t target = _target.value();
    const LifeStart& nearest = std::prev(_lives.upper_bound(target))->second;
    if (target < _scene.stepCount() || nearest.step > _scene.stepCount()) {
        _scene.restartLife(nearest);
    } else if (target > _scene.stepCount()) {
        _scene.repeatStep(_recording.timeline);
        check();
    }
    if (target == _scene.stepCount()) {
        _target.reset();
    }
}

void Replayer::check() {
    const std::int64_t step = _scene.stepCount();
    _lives.try_emplace(_scene.lifeStart().step, _scene.lifeStart());
    const std::optional<std::uint64_t> expected = _recording.hashAt(step);
    if (_divergence.empty() && expected && *expected != _scene.stateHash()) {
        const std::int64_t lastChecked =
            (step - 1) / Recording::hashInterval * Recording::hashInterval;
        _divergence =
            fmt::format("the replay differs from the recording at step {}{}", step,
                        step > 0 ? fmt::format("; it still matched at step {}", lastChecked) : "");
    }
}

} // namespace cogwick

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

void Replayer::check() {
    const std::int64_t step = _scene.stepCount();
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

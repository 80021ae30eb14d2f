#include "replay/Seeker.h"

#include <utility>

namespace cogwick {

Seeker::Seeker(PlatformerGameScene& scene, Timeline& timeline)
    : _scene(scene), _timeline(timeline) {
    noteLife();
}

void Seeker::noteLife() {
    _lives.try_emplace(_scene.lifeStart().step, _scene.lifeStart());
}

void Seeker::retrace() {
    _target = _scene.stepCount();
    _mustRestart = true;
}

const LifeStart& Seeker::lifeOfTarget() const {
    return std::prev(_lives.upper_bound(_target.value()))->second;
}

void Seeker::catchUp() {
    const LifeStart& life = lifeOfTarget();
    if (std::exchange(_mustRestart, false) || _target < _scene.stepCount() ||
        life.step > _scene.stepCount()) {
        _scene.restartLife(life);
    } else if (_target > _scene.stepCount()) {
        _scene.repeatStep(_timeline);
        noteLife();
    }
    if (_target == _scene.stepCount()) {
        _target.reset();
    }
}

float Seeker::progress() const {
    const std::int64_t start = lifeOfTarget().step;
    const auto whole = static_cast<float>(std::max<std::int64_t>(_target.value() - start, 1));
    return std::clamp(static_cast<float>(_scene.stepCount() - start) / whole, 0.0F, 1.0F);
}

} // namespace cogwick

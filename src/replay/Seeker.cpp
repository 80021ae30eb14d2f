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
    _mayLeap = false;
}

void Seeker::forgetAfter(std::int64_t step) {
    _lives.erase(_lives.upper_bound(step), _lives.end());
    _trailers.forgetAfter(step);
}

const LifeStart& Seeker::lifeAt(std::int64_t step) const {
    return std::prev(_lives.upper_bound(step))->second;
}

void Seeker::catchUp() {
    const std::int64_t target = _target.value();
    const LifeStart& life = lifeAt(target);
    const bool isOnTheWay = !std::exchange(_mustRestart, false) &&
                            life.step <= _scene.stepCount() && _scene.stepCount() <= target;
    if (_mayLeap && _trailers.leap(life, isOnTheWay ? _scene.stepCount() : life.step, target)) {
        return;
    }
    if (!isOnTheWay) {
        _scene.restartLife(life);
    } else if (target > _scene.stepCount()) {
        _scene.repeatStep(_timeline);
        noteLife();
    }
    if (_target == _scene.stepCount()) {
        _target.reset();
    }
}

float Seeker::progress() const {
    const std::int64_t start = lifeAt(_target.value()).step;
    const auto whole = static_cast<float>(std::max<std::int64_t>(_target.value() - start, 1));
    return std::clamp(static_cast<float>(_scene.stepCount() - start) / whole, 0.0F, 1.0F);
}

} // namespace cogwick

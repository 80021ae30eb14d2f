#include "game/player/JumpWatch.h"

#include "game/joints/Joint.h"
#include "game/player/Explain.h"
#include "game/queries/Nearby.h"

#include <utility>

namespace cogwick {

void JumpWatch::tookOff() {
    _isRising = true;
    _lastBlamed = ObjectId::None;
}

void JumpWatch::touched(const RigidObject& other, Vec2 normal) {
    constexpr float overhead = 0.05F; // the sine of a surface's overhang
    const bool isOwnLoad = other.id() == _player.heldObject() && manifoldsOf(other).size() < 2;
    if (normal.y > overhead && !isOwnLoad && hasLostRise()) {
        blame("hit", other);
    }
}

void JumpWatch::pushed(Vec2 force) {
    if (const Object* actor = _scene.stepLog().actor;
        actor != nullptr && force.y < -_player.mass()) {
        blame("pushed down by", *actor);
    }
}

/// More than gravity took, in this step.
bool JumpWatch::hasLostRise() const {
    constexpr float leastLoss = 0.3F; // m/s
    const float gravity = _scene.gravity().y * b2Body_GetGravityScale(_player.bodyId());
    return _riseSpeed + gravity * _scene.dt() - _player.velocity().y > leastLoss;
}

void JumpWatch::blame(std::string_view deed, const Object& culprit) {
    if (_isRising && std::exchange(_lastBlamed, culprit.id()) != culprit.id()) {
        explain(_scene, "jump cut short: {} {} after {:.2f} s", deed, culprit.label(),
                _sinceTakeOff);
    }
}

void JumpWatch::endRise(std::string_view how, std::string_view what) {
    if (std::exchange(_isRising, false)) {
        explain(_scene, "jump cut short: {}{} after {:.2f} s", how, what, _sinceTakeOff);
    }
}

void JumpWatch::afterStep() {
    if (_isRising) {
        for (const Manifold& manifold :
             manifoldsOf(_player)) { // A contact may be older than its push.
            touched(*manifold.other, manifold.normal);
        }
        if (const auto joints = jointsOf(_scene, _player);
            !joints.empty() && hasLostRise() && _lastBlamed == ObjectId::None) {
            blame("held back by", *joints.front());
        }
        _isRising = _player.velocity().y > 0;
    }
}

} // namespace cogwick

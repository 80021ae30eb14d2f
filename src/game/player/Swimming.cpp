#include "game/player/Swimming.h"

#include "game/forces/Pushes.h"
#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"

#include <algorithm>
#include <utility>

namespace cogwick {

void Swimming::soak(const Soaking& soaking) {
    _coming = {_coming.share + soaking.share, _coming.lift + soaking.lift, soaking.current};
}

void Swimming::beginStep() {
    constexpr float wettingShare = 0.4F; // Up to its hands.
    constexpr float dryingTime = 0.5F;   // s
    _now = std::exchange(_coming, {});
    _wetLeft = _now.share > wettingShare ? dryingTime : std::max(_wetLeft - _scene.dt(), 0.0F);
}

bool Swimming::isInWater() const {
    return _now.lift > 0.5F || _now.share > 0.5F;
}

bool Swimming::isAfloat() const {
    return _now.lift > 1;
}

bool Swimming::isAtSurface() const {
    return isInWater() && _now.share < 0.99F;
}

bool Swimming::isAtLowBank(float side) const {
    constexpr Vec2 ontoBank{0.5F, 2.1F}; // m, from where it floats
    const bool isBlocked = std::ranges::any_of(manifoldsOf(_player), [&](const Manifold& manifold) {
        return manifold.normal.x * side > 0.7F &&
               (isFirm(*manifold.other) || manifold.other->mass() > _player.mass());
    });
    const auto isInTheWay = [&](const RigidObject& object) {
        return isSolid(object) && &object != _player.load();
    };
    return isBlocked && isAtSurface() &&
           fitsAt(_scene, _player, _player.position() + scaled(ontoBank, {side, 1}), isInTheWay, 0);
}

// With no key held it only drifts.
void Swimming::swim(const StepInput& input) {
    constexpr float strongest = 45;                         // m/s²
    const float rate = std::min(70.0F, 0.7F / _scene.dt()); // 1/s
    const Vec2 heading{input.horizontal(),
                       isAtSurface() ? std::min(input.vertical(), 0.0F) : input.vertical()};
    const Vec2 shortfall =
        _now.current + normalized(heading) * _player.tuning().swimSpeed - _player.velocity();
    const auto stroke = [&](float key, float missing) {
        return key != 0 ? std::clamp(missing * rate, -strongest, strongest) : 0;
    };
    giveForce(_scene, _player,
              Vec2{stroke(heading.x, shortfall.x), stroke(heading.y, shortfall.y)} *
                  _player.mass());
}

void Swimming::describe(StateVisitor& visitor) const {
    if (isWet()) { // Only then, so that a level with no water keeps its hashes.
        visitor.number("share under water", _now.share);
        visitor.number("wet for", _wetLeft);
    }
}

} // namespace cogwick

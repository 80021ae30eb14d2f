#include "game/player/Hauling.h"

#include "game/forces/Pushes.h"
#include "game/queries/Clearance.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float haulingSpeed = 2.5F; // m/s
constexpr float haulingGap = 0.08F;  // m
constexpr float haulingRate = 12;    // 1/s, toward that gap

} // namespace

Hauling::Hauling(PlatformerGameScene& scene, const Footing& footing, const RigidObject& load)
    : Hold(load.id()), _scene(scene), _footing(footing),
      _side(std::copysign(1.0F, load.position().x - scene.player().position().x)) {}

float Hauling::gapTo(const RigidObject& load) const {
    float least = std::numeric_limits<float>::max();
    forEachShapeOf(_scene.player().bodyId(), [&](b2ShapeId own) {
        forEachShapeOf(load.bodyId(), [&](b2ShapeId shape) {
            least = std::min(least, ShapeGeometry(own).gapTo(ShapeGeometry(shape)).distance);
        });
    });
    return least;
}

// The hero can get no further from it than its arms reach.
float Hauling::walkingSpeed(float wanted) const {
    constexpr float armsLength = 0.35F; // m
    const auto* load = _scene.find<RigidObject>(held());
    if (load == nullptr) {
        return wanted;
    }
    const float toward = std::clamp(wanted * _side, -haulingSpeed, haulingSpeed);
    const float loadSpeed = (load->velocity() - _footing.groundVelocity()).x * _side;
    const float least = std::min(loadSpeed, 0.0F) + (gapTo(*load) - armsLength) * haulingRate;
    return _side * std::max(toward, std::min(least, haulingSpeed));
}

std::optional<std::string_view> Hauling::step(const StepInput& input) {
    constexpr float strength = 1.5F; // times the force with which it walks
    const Player& player = _scene.player();
    const auto* load = _scene.find<RigidObject>(held());
    if (!input.held.has(Action::Grab)) {
        return "let go";
    }
    if (load == nullptr || load->freezed() || !load->isDynamic() ||
        gapTo(*load) > player.tuning().grabReach + 2 * haulingGap) {
        return "it is gone, or out of reach";
    }
    _secondsInAir = _footing.onGround() ? 0 : _secondsInAir + _scene.dt();
    if (!_footing.onGround()) {
        return _secondsInAir > player.tuning().coyoteTime || _scene.stepLog().jumped
                   ? std::optional("the hero lost its footing")
                   : std::nullopt;
    }
    const RigidObject& ground = _footing.ground().object();
    const float wanted = _footing.groundVelocity().x + input.horizontal() * haulingSpeed -
                         _side * (gapTo(*load) - haulingGap) * haulingRate / 2;
    const float most =
        strength * player.mass() * player.tuning().groundAcceleration * Footing::gripOn(ground);
    const Vec2 force{
        std::clamp((wanted - load->velocity().x) * load->mass() / (2 * _scene.dt()), -most, most),
        0};
    givePush(_scene, *load, {.vector = force});
    if (ground.isDynamic()) { // Or it could row a raft by the cargo.
        givePush(_scene, ground, {.vector = -force});
    }
    return std::nullopt;
}

} // namespace cogwick

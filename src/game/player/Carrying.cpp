#include "game/player/Carrying.h"

#include "game/forces/Pushes.h"
#include "game/player/Reach.h"
#include "game/queries/Clearance.h"

#include "game/queries/Nearby.h"
#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

constexpr float armStrength = 220;  // m/s², on any load that it can lift
constexpr float armSpeed = 10;      // m/s
constexpr float armRate = 22;       // 1/s, toward the place
constexpr float armStretch = 1;     // m from that place, at which the load is lost
constexpr float inPlace = 0.15F;    // m
constexpr float longestMove = 0.7F; // s to lift it or to lower it

constexpr Effect throwEffect{.sound = "throw"};
constexpr Effect setDownEffect{.sound = "set_down"};

Vec2 atMost(Vec2 vector, float size) {
    return normalized(vector) * std::min(length(vector), size);
}

} // namespace

Carrying::Carrying(PlatformerGameScene& scene, const Footing& footing, const RigidObject& load)
    : Hold(load.id()), _scene(scene), _player(scene.player()), _footing(footing),
      _heroVelocity(_player.velocity()) {}

float Carrying::jumpShare() const {
    constexpr float burden = 0.35F; // Less than 1, as it also pushes harder.
    const auto* load = _scene.find<RigidObject>(held());
    return _player.mass() / (_player.mass() + (load != nullptr ? burden * load->mass() : 0));
}

void Carrying::enter(Stage stage) {
    _stage = stage;
    _seconds = 0;
}

std::optional<std::string_view> Carrying::step(const StepInput& input) {
    auto* load = _scene.find<RigidObject>(held());
    if (load == nullptr || load->freezed() || !load->isDynamic() ||
        load->mass() > _player.tuning().carryMass) {
        return "it is gone, or can no longer be lifted";
    }
    if (!input.held.has(Action::Grab) && _stage != Stage::Lowering) {
        if (const std::optional<std::string_view> outcome = release(*load, input)) {
            return outcome;
        }
    }
    _seconds += _scene.dt();
    const Vec2 goal =
        _stage == Stage::Lowering ? placeAtFeet(*load, _side) : placeOverHead(_player, *load);
    const float miss = length(goal - load->position());
    if (_stage == Stage::Lowering && (miss < inPlace || _seconds > longestMove / 2)) {
        load->setVelocity(_player.velocity());
        _scene.playEffect(setDownEffect, load->position());
        return "set down";
    }
    if (_stage == Stage::Lifting && miss < inPlace) {
        enter(Stage::Held);
    }
    const bool isStuck = _stage == Stage::Held || _seconds > longestMove;
    if (miss > (isStuck ? armStretch : 5 * armStretch)) {
        return "something held it back";
    }
    if (_stage == Stage::Held && _footing.onGround() && isPressedDown(*load)) {
        constexpr float shedSpeed = 9; // m/s: clear of its head before it is crushed
        load->setVelocity(_player.velocity() +
                          Vec2{roomierSide(*load, -_player.facing()) * shedSpeed, 0});
        return "a roof pressed on it";
    }
    steer(*load, nextPlace(*load));
    return std::nullopt;
}

/// Nothing, if it has begun to set it down.
std::optional<std::string_view> Carrying::release(RigidObject& load, const StepInput& input) {
    constexpr float movingSpeed = 1; // m/s
    constexpr Vec2 forward{1, 0.45F};
    constexpr Vec2 upward{0, 1.6F};
    const Vec2 overGround = _player.velocity() - _footing.groundVelocity();
    const bool isMoving = input.horizontal() != 0 || std::abs(overGround.x) > movingSpeed;
    if (input.vertical() > 0 || (input.vertical() == 0 && isMoving)) {
        // The arms give anything heavier than a kilogram the same energy.
        const float speed = _player.tuning().throwSpeed / std::sqrt(std::max(load.mass(), 1.0F));
        const Vec2 aim = input.vertical() > 0 ? upward : scaled(forward, {_player.facing(), 1});
        load.setVelocity(Vec2{_player.velocity().x, std::max(_player.velocity().y, 0.0F)} +
                         aim * speed);
        if (auto* loose = dynamic_cast<DynamicObject*>(&load)) {
            loose->markThrown();
        }
        _scene.playEffect(throwEffect, load.position());
        return input.vertical() > 0 ? "thrown upward" : "thrown";
    }
    _side = roomierSide(load, _player.facing());
    enter(Stage::Lowering);
    return std::nullopt;
}

float Carrying::roomierSide(const RigidObject& load, float preferred) const {
    return fitsAt(_scene, load, placeAtFeet(load, preferred), isFirm, armStretch / 3) ? preferred
                                                                                      : -preferred;
}

bool Carrying::isPressedDown(const RigidObject& load) const {
    constexpr float leastClosing = 0.05F; // m/s
    return std::ranges::any_of(manifoldsOf(load), [&](const Manifold& manifold) {
        return isFirm(*manifold.other) && manifold.normal.y > 0.7F &&
               dot(_player.velocity() - manifold.other->velocity(), manifold.normal) > leastClosing;
    });
}

Vec2 Carrying::placeAtFeet(const RigidObject& load, float side) const {
    constexpr float clearance = 0.08F; // m
    const Vec2 size = load.obb().bounds().size();
    return _player.position() +
           Vec2{side * ((Player::size.x + size.x) / 2 + clearance), (size.y - Player::size.y) / 2};
}

// It goes round the hero's shoulder, and not through it.
Vec2 Carrying::nextPlace(const RigidObject& load) const {
    const Vec2 overHead = placeOverHead(_player, load);
    const float aside = load.position().x - overHead.x;
    if (_stage == Stage::Lowering) {
        const Vec2 atFeet = placeAtFeet(load, _side);
        const bool isClear = (atFeet.x - load.position().x) * _side < 2 * inPlace;
        return isClear ? atFeet
                       : Vec2{atFeet.x + _side * inPlace, std::min(overHead.y, load.position().y)};
    }
    const bool isLow = _stage == Stage::Lifting && load.position().y < overHead.y - 2 * inPlace;
    return isLow ? Vec2{placeAtFeet(load, std::copysign(1.0F, aside)).x, overHead.y + inPlace}
                 : overHead;
}

void Carrying::steer(RigidObject& load, Vec2 place) {
    const float dt = _scene.dt();
    const float rate = std::min(armRate, 0.5F / dt);
    // Whatever the hero's legs do to it, they do to its load, unless one wall has stopped both.
    const Vec2 heroChange = _player.velocity() - std::exchange(_heroVelocity, _player.velocity());
    const Vec2 lag = _player.velocity() - load.velocity();
    const auto share = [](float change, float needed) {
        return std::clamp(needed, std::min(change, 0.0F), std::max(change, 0.0F));
    };
    load.setVelocity(load.velocity() +
                     Vec2{share(heroChange.x, lag.x), share(heroChange.y, lag.y)});

    const b2BodyId body = load.bodyId();
    const Vec2 wanted = _player.velocity() + atMost((place - load.position()) * rate, armSpeed);
    const Vec2 fall = _scene.gravity() * b2Body_GetGravityScale(body);
    Vec2 force = atMost((wanted - load.velocity()) / dt - fall, armStrength) * load.mass();
    for (const Manifold& manifold : manifoldsOf(load)) { // Pressed to a wall, it would stick there.
        if (isFirm(*manifold.other)) {
            force += manifold.normal * -std::max(dot(force, manifold.normal), 0.0F);
        }
    }
    const float tilt = std::remainder(load.obb().angle, pi / 2);
    const float spinChange = -tilt * rate / 2 - b2Body_GetAngularVelocity(body);
    givePush(_scene, load,
             {.vector = force,
              .couple = std::clamp(spinChange / dt, -armStrength, armStrength) *
                        b2Body_GetRotationalInertia(body)});

    // The weight goes down through its feet. In the air the two fall together.
    if (_footing.onGround() || _player.stance() == Player::Stance::Swimming) {
        const Vec2 normal = _footing.onGround() ? _footing.ground().normal : Vec2{0, 1};
        givePush(_scene, _player,
                 {.source = std::string(load.label()),
                  .object = load.id(),
                  .vector = normal * -std::max(dot(force, normal), 0.0F)});
    }
}

bool Carrying::followTeleport() {
    auto* load = _scene.find<RigidObject>(held());
    return load != nullptr && canLift(_scene, *load) &&
           load->teleport(placeOverHead(_player, *load));
}

void Carrying::describe(StateVisitor& visitor) const {
    visitor.count("carrying stage", static_cast<int>(_stage));
    visitor.number("seconds in it", _seconds);
}

} // namespace cogwick

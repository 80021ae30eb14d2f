#include "game/player/HeroAnimation.h"

#include "game/art/Decor.h"

#include <algorithm>

namespace cogwick {

HeroAnimation::Pose HeroAnimation::poseFor(Player::Stance stance, Vec2 velocity) const {
    const float pace = std::min(std::abs(velocity.x) / 8, 1.0F);
    const float swing = std::sin(_stride);
    const float trail = std::clamp(velocity.y / 20, -0.8F, 0.8F);
    switch (stance) {
    case Player::Stance::Grounded:
        return {0.95F * pace * swing,
                -0.95F * pace * swing,
                -pace * swing,
                pace * swing,
                0.16F * pace,
                0.07F * pace * std::abs(swing),
                0.9F * (1 - pace) + 0.1F * swing * pace};
    case Player::Stance::Dashing:
        return {-1.0F, -1.3F, -1.3F, -1.1F, 0.45F, 0, -0.4F};
    case Player::Stance::Climbing:
        return {0.5F + 0.5F * swing,
                0.5F - 0.5F * swing,
                2.3F - 0.5F * swing,
                2.3F + 0.5F * swing,
                0,
                0,
                1};
    case Player::Stance::WallSliding:
        return {0.9F, 0.5F, 2.0F, 2.4F, -0.12F, 0, -0.9F};
    case Player::Stance::Hanging: // The legs trail.
        return {0.3F - 0.7F * pace + 0.3F * swing,
                -0.1F - 0.8F * pace - 0.3F * swing,
                0,
                0,
                -0.1F * pace,
                0,
                0.9F * (1 - pace)};
    case Player::Stance::Swimming:
        return {-0.9F * pace + 0.5F * swing,
                -0.9F * pace - 0.5F * swing,
                1.2F + 0.9F * swing,
                1.2F - 0.9F * swing,
                0.8F * pace,
                0,
                0.1F};
    case Player::Stance::Airborne:
        break;
    }
    return velocity.y > 0 ? Pose{0.8F, -0.5F, -0.8F, 2.4F, 0.08F * pace, 0, trail}
                          : Pose{0.3F, -0.35F, -2.0F, 2.0F, 0, 0, trail};
}

void HeroAnimation::setHold(std::optional<Hold::Kind> hold) {
    if (_hold == Hold::Kind::Carrying && !hold) {
        _throw = 1;
    }
    _hold = hold;
}

void HeroAnimation::poseArms(Pose& pose) const {
    if (_hold == Hold::Kind::Hauling) {
        pose.frontArm = 1.45F;
        pose.backArm = 1.6F;
        pose.lean = -0.2F;
    } else if (_hold) {
        pose.frontArm = 3.5F;
        pose.backArm = 2.75F;
        pose.armReach = 0.45F;
        pose.lean /= 3;
    }
}

std::optional<GameEvent::Kind> HeroAnimation::update(Player::Stance stance, Vec2 velocity,
                                                     float dt) {
    using enum Player::Stance;
    if (stance == Grounded && _stance == Airborne) {
        _squash = std::clamp(-_velocity.y / 60, 0.05F, 0.3F);
    } else if (stance == Airborne && velocity.y - _velocity.y > 8) {
        _squash = -0.22F;
    } else if (stance == Dashing) {
        _squash = 0.15F;
    }
    _squash *= std::exp(-12 * dt);
    _throw = std::max(_throw - 5 * dt, 0.0F);
    const float travel = stance == Swimming                        ? 0.8F + length(velocity) / 2
                         : stance == Climbing || stance == Hanging ? std::abs(velocity.y)
                         : stance == WallSliding
                             ? 2.5F * std::abs(velocity.y)
                             : std::min(std::abs(velocity.x), 4 + std::abs(velocity.x) / 2);
    const bool wasOnLeftFoot = _stride < pi;
    _stride = std::fmod(_stride + 2.6F * travel * dt, 2 * pi);
    _stance = stance;
    _velocity = velocity;

    Pose target = poseFor(stance, velocity);
    poseArms(target);
    const float blend = 1 - std::exp(-32 * dt);
    for (float Pose::*joint : {&Pose::frontLeg, &Pose::backLeg, &Pose::frontArm, &Pose::backArm,
                               &Pose::lean, &Pose::bob, &Pose::scarf, &Pose::armReach}) {
        _pose.*joint = std::lerp(_pose.*joint, target.*joint, blend);
    }

    if (wasOnLeftFoot == (_stride < pi) || stance == Airborne || stance == Dashing ||
        stance == Hanging) {
        return std::nullopt;
    }
    using enum GameEvent::Kind;
    return stance == Grounded   ? Stepped
           : stance == Climbing ? Climbed
           : stance == Swimming ? Swam
                                : Slid;
}

void HeroAnimation::draw(DrawList& list, Vec2 center, float facing, float time) const {
    constexpr Vec2 soles{0, -Player::size.y / 2};
    constexpr Vec2 hip{0, -0.38F};
    constexpr std::array<std::string_view, 4> flames{"hero/flame_0", "hero/flame_1", "hero/flame_2",
                                                     "hero/flame_3"};

    const Vec2 stretch{facing * (1 + _squash), 1 - _squash};
    // Places a part, given as for a hero who faces right, and squashes it toward the soles.
    const auto part = [&](std::string_view name, Vec2 at, Vec2 size, float angle, Color tint = {},
                          float flatten = 1) {
        const Vec2 fromSoles = at - soles;
        const Vec2 place = center + soles + scaled(fromSoles, stretch);
        list.add(
            Sprite{name, {place, size, angle * facing}, tint, {stretch.x, stretch.y * flatten}});
    };
    const float breath = 0.012F * std::sin(3 * time);
    const auto onTorso = [&](Vec2 at) {
        return hip + rotated(at - hip, -_pose.lean) + Vec2{0, _pose.bob + breath};
    };
    constexpr Color shaded = Color::rgb(0xC8B4B4);
    const bool blinks = std::fmod(time, 3.7F) > 3.55F;

    drawGlow(list, center + Vec2{0, 0.45F}, 2.2F,
             lampLight.faded(0.4F + 0.03F * std::sin(11 * time)));
    part("hero/key", onTorso({-0.43F, -0.14F}), {0.4F, 0.4F}, -_pose.lean, {},
         0.25F + 0.75F * std::abs(std::cos(2.5F * time)));
    part("hero/scarf", onTorso({-0.08F, 0.14F}), {1.2F, 0.4F},
         _pose.scarf + 0.08F * std::sin(9 * time));
    const float armStretch = 1 + 2.4F * _pose.armReach; // They are telescopes.
    part("hero/arm", onTorso({0.14F, -0.02F}), {0.3F, 0.76F},
         std::lerp(_pose.backArm, 1.6F, std::min(2 * _throw, 1.0F)), shaded, armStretch);
    part("hero/leg", hip + Vec2{0.09F, _pose.bob}, {0.44F, 0.84F}, _pose.backLeg, shaded);
    part("hero/leg", hip + Vec2{-0.09F, _pose.bob}, {0.44F, 0.84F}, _pose.frontLeg);
    part("hero/body", onTorso({0, -0.12F}), {0.8F, 0.7F}, -_pose.lean);
    part(flames.at(static_cast<std::size_t>(time * 10) % flames.size()), onTorso({0, 0.51F}),
         {0.8F, 0.9F}, _pose.lean * 0.6F);
    part(blinks ? "hero/face_blink" : "hero/face", onTorso({0.05F, 0.36F}), {0.44F, 0.3F}, 0);
    part("hero/arm", onTorso({-0.13F, -0.03F}), {0.3F, 0.76F}, _pose.frontArm, {}, armStretch);
}

} // namespace cogwick

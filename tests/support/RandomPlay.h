#pragma once

#include "cogwick/core/Random.h"
#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// Busy input and meddling that depend only on the seed and the step, so they can be given again.
class RandomPlay : public InputSource {
public:
    RandomPlay(const PlatformerGameScene& scene, std::uint64_t seed) : _scene(scene), _seed(seed) {}

    StepInput inputFor(std::int64_t step) override {
        const ActionSet held = heldAt(step);
        return {held, {static_cast<std::uint8_t>(held.bits & ~heldAt(step - 1).bits)}};
    }

    void commandsFor(std::int64_t step, std::vector<Command>& commands) override {
        using enum Command::Kind;
        Random random = randomFor(-step);
        if (!random.chance(0.03F) || _scene.objects().size() == 1) {
            return;
        }
        const ObjectId any = _scene.objects()[1 + random.below(_scene.objects().size() - 1)]->id();
        const ObjectId player = _scene.objects().front()->id();
        const Vec2 nearby = _scene.objects().front()->rect().center +
                            Vec2{random.between(-6, 6), random.between(2, 6)};
        const std::array<Command, 14> choices{{
            {ApplyForce, player, {random.between(-900, 900), 500}},
            {SetVelocity, any, {0, 5}},
            {Teleport, player, {random.between(5, 150), 14}},
            {SetFreezed, any, {}, random.between(-1, 1) < 0 ? 0.0F : 1.0F},
            {SetKinematic, any, {}, random.between(-1, 1) < 0 ? 0.0F : 1.0F},
            {SetGravity, {}, {0, random.between(-30, -15)}},
            {SetTuning, {}, {}, random.between(2, 6), "jumpHeight"},
            {Spawn, {}, nearby, 0, random.chance(0.8F) ? "Box" : "Slime"},
            {SetProperty, any, {}, std::pow(10.0F, random.between(-2, 3)), "mass"},
            {SetProperty,
             any,
             {},
             random.between(0, 1),
             random.chance(0.5F) ? "friction" : "restitution"},
            {SetLayer, any, {}, 0, std::string(categoryNames.at(random.below(7)))},
            {SetMask, any, {}, 0, std::string(categoryNames.at(random.below(7)))},
            {Drag, any, nearby, 1},
            {Drag, any},
        }};
        commands.push_back(choices.at(random.below(choices.size())));
    }

private:
    Random randomFor(std::int64_t key) const {
        return Random(Random(_seed).next() + static_cast<std::uint64_t>(key) * 7919);
    }

    ActionSet heldAt(std::int64_t step) const {
        ActionSet held{static_cast<std::uint8_t>(randomFor(step / 17).next())};
        held.set(Action::Left, held.has(Action::Left) && !held.has(Action::Right));
        return held;
    }

    const PlatformerGameScene& _scene;
    std::uint64_t _seed;
};

} // namespace cogwick

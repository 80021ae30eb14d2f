#pragma once

#include "game/player/Hold.h"

namespace cogwick {

/// A light thing, held over the head. It stays a body that collides: the arms steer it with a
/// bounded force, and lose it if it is held back. They never bear the hero, so it can't fly.
class Carrying : public Hold {
public:
    Carrying(PlatformerGameScene& scene, const Footing& footing, const RigidObject& load);

    Kind kind() const override { return Kind::Carrying; }
    std::optional<std::string_view> step(const StepInput& input) override;
    float jumpShare() const override;
    bool followTeleport() override;
    void describe(StateVisitor& visitor) const override;

private:
    enum class Stage : std::uint8_t { Lifting, Held, Lowering };

    void enter(Stage stage);
    std::optional<std::string_view> release(RigidObject& load, const StepInput& input);
    float roomierSide(const RigidObject& load, float preferred) const;
    bool isPressedDown(const RigidObject& load) const;
    Vec2 placeAtFeet(const RigidObject& load, float side) const;
    Vec2 nextPlace(const RigidObject& load) const;
    void steer(RigidObject& load, Vec2 place);

    PlatformerGameScene& _scene;
    Player& _player;
    const Footing& _footing;
    Stage _stage = Stage::Lifting;
    float _seconds = 0; ///< In this stage.
    float _side = 1;    ///< On which it is lowered.
    Vec2 _heroVelocity; ///< A step ago.
};

} // namespace cogwick

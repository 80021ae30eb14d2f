#pragma once

#include "game/player/Hold.h"

namespace cogwick {

/// A thing that can't be lifted, pushed and pulled along the ground at arm's length.
class Hauling : public Hold {
public:
    Hauling(PlatformerGameScene& scene, const Footing& footing, const RigidObject& load);

    Kind kind() const override { return Kind::Hauling; }
    std::optional<std::string_view> step(const StepInput& input) override;
    float walkingSpeed(float wanted) const override;
    void describe(StateVisitor& visitor) const override {
        visitor.number("seconds in the air", _secondsInAir);
    }

    /// -1 if it is to the hero's left, or else 1.
    float side() const { return _side; }

private:
    float gapTo(const RigidObject& load) const;

    PlatformerGameScene& _scene;
    const Footing& _footing;
    float _side;
    float _secondsInAir = 0;
};

} // namespace cogwick

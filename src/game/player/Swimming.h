#pragma once

#include "cogwick/game/Input.h"
#include "game/player/Surroundings.h"

namespace cogwick {

/// The hero in water. The water lifts and drags it as it does any body; this adds the strokes.
class Swimming {
public:
    Swimming(const PlatformerGameScene& scene, Player& player)
        : _scene(scene), _player(player), _around(scene, player) {}

    /// Each water that it is in says so on every step.
    void soak(const Soaking& soaking);
    /// Takes what they said in the last step.
    void beginStep();

    /// Whether it is in deep enough to swim, once its feet are off the ground.
    bool isInWater() const;
    /// Whether the water would lift it off the ground.
    bool isAfloat() const;
    bool isAtSurface() const;
    bool isWet() const { return _wetLeft > 0; }
    /// Whether a bank that is low enough to climb is right there on that side.
    bool isAtLowBank(float side) const;

    void swim(const StepInput& input);
    void describe(StateVisitor& visitor) const;

private:
    const PlatformerGameScene& _scene;
    Player& _player;
    Surroundings _around;
    Soaking _coming;
    Soaking _now;
    float _wetLeft = 0; ///< s
};

} // namespace cogwick

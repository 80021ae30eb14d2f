#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/core/Random.h"
#include "cogwick/game/Events.h"

namespace cogwick {

/// Dust and sparks. They follow the game's events and never feed back into it.
class Particles {
public:
    void emit(const GameEvent& event);
    void advance(float seconds);
    void draw(DrawList& list) const;

private:
    using Look = ParticleLook;
    struct Particle {
        Look look;
        Vec2 position;
        Vec2 velocity;
        float age = 0;
    };

    /// Each flies at `drift` plus up to `spread` in a random direction.
    void burst(const Look& look, int count, Vec2 position, Vec2 spread, Vec2 drift = {});

    std::vector<Particle> _particles;
    Random _random{1};
};

} // namespace cogwick

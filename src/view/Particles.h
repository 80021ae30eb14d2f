#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/core/Random.h"
#include "cogwick/game/Effect.h"

namespace cogwick {

/// Dust and sparks. They follow the game's events and never feed back into it.
class Particles {
public:
    void emit(const Effect& effect, Vec2 position);
    void advance(float seconds);
    void draw(DrawList& list) const;

private:
    struct Particle {
        ParticleLook look;
        Vec2 position;
        Vec2 velocity;
        float age = 0;
    };

    std::vector<Particle> _particles;
    Random _random{1};
};

} // namespace cogwick

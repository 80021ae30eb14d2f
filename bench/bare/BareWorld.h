#pragma once

#include "cogwick/core/Geometry.h"

#include <functional>
#include <vector>

namespace cogwick::bench {

/// Bodies in a closed room, in terms that both a level and a bare world can be made from.
struct Crowd {
    struct Body {
        Vec2 position;
        Vec2 velocity;
    };

    static constexpr float size = 1; // m across
    static constexpr float dt = 0.01F;
    static constexpr int subSteps = 4;
    static constexpr float ballDamping = 0.3F; // angular, as a Ball has

    bool round = false;
    float gravity = 0;
    float friction = 0;
    float restitution = 0;
    std::vector<RectF> walls;
    std::vector<Body> bodies;
};

/// The crowd in the engine alone: 2.4 through its own classes, or 3.1 with the game's events on.
/// Only 3.1 can use the threads. Returns what steps it, which owns it too.
std::function<void()> makeBareWorld(const Crowd& crowd, int threads);

} // namespace cogwick::bench

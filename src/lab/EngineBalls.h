#pragma once

#include "lab/Balls.h"
#include "physics/EngineTasks.h"

namespace cogwick::lab {

/// The same balls as bodies of Box2D, whose own tree and solver then do all the work.
class EngineBalls {
public:
    struct Counts {
        std::size_t tested;    ///< Pairs whose boxes overlap.
        std::size_t colliding; ///< Pairs that met in this step.
    };

    EngineBalls(const RectF& room, std::optional<int> threads);
    ~EngineBalls() { b2DestroyWorld(_world); }
    EngineBalls(const EngineBalls&) = delete;
    EngineBalls& operator=(const EngineBalls&) = delete;

    /// Gives a body to each ball that has none yet.
    void adopt(std::span<const Ball> balls);
    /// Steps the bodies, and copies them back into the balls.
    Counts step(std::span<Ball> balls, float dt);

private:
    RectF _room;
    EngineTasks _tasks;
    b2WorldId _world;
    std::vector<b2BodyId> _bodies;
};

} // namespace cogwick::lab

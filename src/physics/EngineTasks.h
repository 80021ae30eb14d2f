#pragma once

#include "cogwick/physics/Box2d.h"
#include "os/Workers.h"

#include <vector>

namespace cogwick {

/// Runs the tasks of Box2D's step on some workers. The results are the same for any number of them.
/// Box2D 2.4 has no tasks.
class EngineTasks {
public:
    explicit EngineTasks(std::optional<int> threads) : _workers(threads) {}

    /// It must outlive the world. It can serve several, if they take turns. A world of few
    /// bodies gets one worker, since each costs Box2D a little even when it has nothing to do.
    void serve(b2WorldDef& def, std::size_t bodies);
    /// Call it before each step. A few bodies are solved before another thread could wake.
    void expect(std::size_t awakeBodies);

private:
    struct Piece {
        b2TaskCallback* task;
        int first;
        int end;
        void* context;
    };

    static void* enqueue(b2TaskCallback* task, int items, int leastItems, void* context,
                         void* self);
    static void finish(void* task, void* self);

    os::Workers _workers;
    bool _shares = false;
    std::vector<Piece> _waiting;
};

} // namespace cogwick

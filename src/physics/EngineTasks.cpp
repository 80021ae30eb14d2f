#include "physics/EngineTasks.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::size_t crowd = 800; // bodies

} // namespace

void EngineTasks::serve(b2WorldDef& def, std::size_t bodies) {
    if (!_workers.shouldShare(bodies, crowd)) {
        return;
    }
    def.workerCount = _workers.count();
    def.enqueueTask = enqueue;
    def.finishTask = finish;
    def.userTaskContext = this;
}

void EngineTasks::expect(std::size_t awakeBodies) {
    _shares = _workers.shouldShare(awakeBodies, crowd);
}

// It only notes the task. Box2D enqueues all that may run side by side, and then finishes one.
void* EngineTasks::enqueue(b2TaskCallback* task, int items, int leastItems, void* context,
                           void* self) {
    constexpr int piecesForEach = 8; // So that a worker that starts late still gets some.
    EngineTasks& tasks = *static_cast<EngineTasks*>(self);
    if (!tasks._shares) {
        task(0, items, 0, context);
        return nullptr; // Which tells Box2D that it is done.
    }
    const int size = std::max(leastItems, items / (piecesForEach * tasks._workers.count()) + 1);
    for (int first = 0; first < items; first += size) {
        tasks._waiting.push_back({task, first, std::min(first + size, items), context});
    }
    return self;
}

void EngineTasks::finish(void* /*task*/, void* self) {
    EngineTasks& tasks = *static_cast<EngineTasks*>(self);
    if (tasks._waiting.empty()) {
        return;
    }
    tasks._workers.forEach(tasks._waiting.size(), [&tasks](std::size_t job, int worker) {
        const Piece& piece = tasks._waiting[job];
        piece.task(piece.first, piece.end, static_cast<std::uint32_t>(worker), piece.context);
    });
    tasks._waiting.clear();
}

} // namespace cogwick

#pragma once

#include "cogwick/game/Command.h"

#include <mutex>
#include <thread>
#include <unordered_set>

namespace cogwick {

/// The only part of a scene that other threads touch. It keeps its own list of living objects, so
/// that it can refuse a dead id without looking at the scene.
class CommandQueue {
public:
    void objectAdded(ObjectId id);
    void objectRemoved(ObjectId id);

    /// While it is on, what this thread adds, removes and posts is ignored. It is running a life
    /// that isn't the one being played.
    void ignoreThisThread(bool ignores);

    /// False, and nothing is queued, if it names a dead object or holds an unusable number.
    bool post(const Command& command);
    /// Appends what was posted since the last call, in order.
    void takeAll(std::vector<Command>& commands);

private:
    bool isIgnored() const { return _ignored == std::this_thread::get_id(); }

    std::mutex _mutex;
    std::thread::id _ignored;
    std::unordered_set<ObjectId> _alive;
    std::vector<Command> _posted;
};

/// Whether a force or an impulse is finite, and small enough that the solver's sums stay so.
bool isUsableEffort(Vec2 effort);

} // namespace cogwick

#pragma once

#include "cogwick/game/Command.h"

#include <mutex>
#include <unordered_set>

namespace cogwick {

/// The only part of a scene that other threads touch. It keeps its own list of living objects, so
/// that it can refuse a dead id without looking at the scene.
class CommandQueue {
public:
    void objectAdded(ObjectId id);
    void objectRemoved(ObjectId id);
    /// While it is on, those two do nothing. They are told of a life that isn't the one being
    /// played.
    void setDeaf(bool isDeaf) { _isDeaf = isDeaf; }

    /// False, and nothing is queued, if it names a dead object or holds an unusable number.
    bool post(const Command& command);
    /// Appends what was posted since the last call, in order.
    void takeAll(std::vector<Command>& commands);

private:
    bool _isDeaf = false; ///< Only the scene's own thread looks at it.
    std::mutex _mutex;
    std::unordered_set<ObjectId> _alive;
    std::vector<Command> _posted;
};

/// Whether a force or an impulse is finite, and small enough that the solver's sums stay so.
bool isUsableEffort(Vec2 effort);

} // namespace cogwick

#include "game/scene/CommandQueue.h"

namespace cogwick {

bool isUsableEffort(Vec2 effort) {
    constexpr float largest = 1e12F;
    return std::abs(effort.x) <= largest && std::abs(effort.y) <= largest; // False for a NaN.
}

void CommandQueue::objectAdded(ObjectId id) {
    const std::scoped_lock lock(_mutex);
    if (!_isDeaf) {
        _alive.insert(id);
    }
}

void CommandQueue::objectRemoved(ObjectId id) {
    const std::scoped_lock lock(_mutex);
    if (!_isDeaf) {
        _alive.erase(id);
    }
}

bool CommandQueue::post(const Command& command) {
    const std::scoped_lock lock(_mutex);
    if ((command.needsObject() && !_alive.contains(command.object)) ||
        !isUsableEffort(command.vector) || !std::isfinite(command.number)) {
        return false;
    }
    Command& queued = _posted.emplace_back(command);
    // Adding zero turns -0 into 0, as reading it back from a recording will.
    queued.vector += Vec2{};
    queued.number += 0.0F;
    return true;
}

void CommandQueue::takeAll(std::vector<Command>& commands) {
    const std::scoped_lock lock(_mutex);
    commands.insert(commands.end(), _posted.begin(), _posted.end());
    _posted.clear();
}

} // namespace cogwick

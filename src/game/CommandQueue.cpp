#include "game/CommandQueue.h"

namespace cogwick {

bool isUsableEffort(Vec2 effort) {
    constexpr float largest = 1e12F;
    return std::abs(effort.x) <= largest && std::abs(effort.y) <= largest; // False for a NaN.
}

void CommandQueue::objectAdded(ObjectId id) {
    const std::scoped_lock lock(_mutex);
    _alive.insert(id);
}

void CommandQueue::objectRemoved(ObjectId id) {
    const std::scoped_lock lock(_mutex);
    _alive.erase(id);
}

bool CommandQueue::post(const Command& command) {
    const std::scoped_lock lock(_mutex);
    const auto& [object, force] = std::get<command::ApplyForce>(command);
    if (!_alive.contains(object) || !isUsableEffort(force)) {
        return false;
    }
    _posted.push_back(command);
    return true;
}

void CommandQueue::takeAll(std::vector<Command>& commands) {
    commands.clear();
    const std::scoped_lock lock(_mutex);
    commands.swap(_posted);
}

} // namespace cogwick

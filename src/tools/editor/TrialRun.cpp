#include "tools/editor/TrialRun.h"

#include <utility>

namespace cogwick {

TrialRun::TrialRun(std::shared_ptr<const Level> level, const Catalogue& catalogue,
                   InputSource& input)
    : _scene(std::move(level), catalogue) {
    _scene.setInputSource(&input);
    _scene.post({.kind = Command::Kind::SetInvulnerable, .number = 1});
}

void TrialRun::grab(Vec2 point) {
    using enum CollisionCategory;
    for (const RigidObject* object : _scene.overlapCircle(point, 0.1F, {Dynamic, Player, Enemy})) {
        if (object->isDynamic()) {
            _held = object->id();
        }
    }
    pullTo(point);
}

void TrialRun::pullTo(Vec2 point) {
    if (_held) {
        _scene.post({Command::Kind::Drag, *_held, point, 1});
    }
}

void TrialRun::letGo() {
    if (const std::optional<ObjectId> held = std::exchange(_held, std::nullopt)) {
        _scene.post({Command::Kind::Drag, *held});
    }
}

} // namespace cogwick

#include "game/objects/Vigil.h"

#include "cogwick/game/CommonFields.h"
#include "cogwick/game/Player.h"

namespace cogwick {

FieldSpec fields::enemyWaits() {
    return flag("waits", false,
                "Keeps still until the player has moved, at the start and after each death.");
}

bool Vigil::holds(const PlatformerGameScene& scene) {
    constexpr float settling = 0.3F; // m
    if (_isWaiting) {
        const Vec2 now = scene.player().position();
        _start = _start.value_or(now);
        const Vec2 moved = now - *_start; // A fall is no move of the player's own.
        _isWaiting = std::abs(moved.x) < settling && moved.y < settling;
    }
    return _isWaiting;
}

void Vigil::describe(StateVisitor& visitor) const {
    if (_isWaiting) { // So that an enemy that never waits hashes as it always has.
        visitor.flag("waiting", true);
    }
}

} // namespace cogwick

#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

namespace fields {
FieldSpec enemyWaits();
} // namespace fields

/// Keeps an enemy that `waits` still until the player first moves in this life.
class Vigil {
public:
    explicit Vigil(const LevelObject& object) : _isWaiting(object.flag("waits")) {}

    /// Before each step. True while the enemy must wait.
    bool holds(const PlatformerGameScene& scene);
    void describe(StateVisitor& visitor) const;

private:
    bool _isWaiting;
    std::optional<Vec2> _start; ///< The player's.
};

} // namespace cogwick

#pragma once

#include "cogwick/core/Object.h"

namespace cogwick {

/// Something worth a particle or a sound. Nothing in the simulation listens to these.
struct GameEvent {
    enum class Kind : std::uint8_t {
        Jumped,
        Landed,
        Dashed,
        Fired,
        FireWentOut,
        CoinTaken,
        EnemyDefeated,
        CheckpointLit,
        GoalReached,
        PlayerDied,
        Respawned,
        Sprang,
        Exploded,
        Teleported,
        Crumbled,
        Switched,
    };

    Kind kind;
    Vec2 position;
    Vec2 velocity{};
};

/// One call of collision(), published after the tick. By then either object may be gone.
struct CollisionEvent {
    ObjectId self;
    ObjectId other;
    std::string selfLabel;
    std::string otherLabel;
    bool begin;
    bool sensor;
    Vec2 normal;
};

} // namespace cogwick

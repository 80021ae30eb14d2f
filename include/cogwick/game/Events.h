#pragma once

#include "cogwick/core/Object.h"
#include "cogwick/game/Effect.h"
#include "cogwick/physics/Material.h"

namespace cogwick {

/// Something worth a particle or a sound. The kind says what happened, and the effect what is
/// heard and seen of it. Nothing in the simulation listens to these.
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
        Stepped,
        Climbed,
        Slid,
        KickedWall, ///< Follows the Jumped of a wall jump.
        Impact,     ///< A loose thing hit something.
        DoorMoved,
        Dropped,
        Cracked,
        Shattered,
        BossWoundUp,
        BossSlammed,
        BossHurt,
        BossDefeated,
        EffectOnly, ///< None of the others: it is only there to be heard or seen.
        Swam,
    };

    Kind kind;
    Vec2 position;
    Vec2 velocity{};
    Substance substance = Substance::Stone; ///< Of the ground under a step or a landing, or of the
                                            ///< thing in an Impact.
    Effect effect{};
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

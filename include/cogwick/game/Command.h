#pragma once

#include "cogwick/core/Object.h"

namespace cogwick {

/// A change from outside the tick. The scene applies it at the start of the next one, which is
/// what lets a recording repeat it.
struct Command {
    enum class Kind : std::uint8_t {
        ApplyForce,      ///< `object`, by `vector` for one step
        SetVelocity,     ///< `object`, to `vector`
        Teleport,        ///< `object`, to `vector`
        SetFreezed,      ///< `object`, if `number` isn't 0
        SetKinematic,    ///< `object`, if `number` isn't 0
        SetGravity,      ///< to `vector`
        SetTuning,       ///< the player's value named `text`, to `number`
        Spawn,           ///< an entity of type `text` with its defaults, at `vector`
        SetInvulnerable, ///< the player, if `number` isn't 0
        GiveUp,          ///< a death, to get back to the checkpoint
        SetProperty,     ///< of `object`, named `text`, to `number`: see docs/recordings.md
        SetLayer,        ///< `object` is put on the layer named `text`
        SetMask,         ///< `object` meets the layer named `text`, if `number` isn't 0
        Drag, ///< `object` is gripped at `vector`, then pulled there; 0 in `number` lets go
    };

    Kind kind = Kind::ApplyForce;
    ObjectId object = ObjectId::None;
    Vec2 vector{};
    float number = 0;
    std::string text{};

    bool operator==(const Command&) const = default;

    bool needsObject() const { return kind < Kind::SetGravity || kind > Kind::GiveUp; }
};

} // namespace cogwick

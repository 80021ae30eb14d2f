#pragma once

#include "cogwick/game/RigidObject.h"

namespace cogwick {

/// Two things that don't give way, with the player between them. The solver would push it through
/// one of them.
struct Crush {
    const RigidObject* pusher;
    const RigidObject* anvil;
};

std::optional<Crush> findCrush(const RigidObject& player);

} // namespace cogwick

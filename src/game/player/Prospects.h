#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// How well a player who is put in the air somewhere can get down.
enum class Prospects : std::uint8_t {
    Hopeless,
    NeedsSkill, ///< Only by steering at once, a dash or a wall jump.
    Safe,       ///< There is time to see where it is, and to steer to a landing.
};

/// All but a harmless Trigger, such as a coin. Any other sensor is a spring, a ladder or the like.
bool endsAFall(const RigidObject& object);

/// Follows a few ways of falling from there, through the world as it stands now, but for `source`.
Prospects prospectsFrom(const PlatformerGameScene& scene, Vec2 place, Vec2 velocity,
                        const RigidObject* source = nullptr);

} // namespace cogwick

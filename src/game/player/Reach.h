#pragma once

#include "cogwick/game/Player.h"

namespace cogwick {

class Cord;

/// An entity that a press of grab works, such as a Lever.
class Handle {
public:
    virtual ~Handle() = default;
    virtual void work() = 0;
};

/// What the hero would grab. It has a handle, a cord or a body; or else nothing, and a reason.
struct Reachable {
    Handle* handle = nullptr;
    Cord* cord = nullptr;
    RigidObject* body = nullptr;
    ObjectId object = ObjectId::None; ///< Whichever of those it is.
    Vec2 markPlace{};

    const RigidObject* refused = nullptr; ///< The nearest thing that can't be grabbed.
    std::string_view whyRefused{};
};

/// What to pass over, in looking for something to grab.
struct Overlooked {
    ObjectId object = ObjectId::None;
    bool handles = false;
};

/// A handle comes first, and otherwise the nearest.
Reachable findReachable(const PlatformerGameScene& scene, Overlooked overlooked = {});

/// Where the hero would hold that load.
Vec2 placeOverHead(const Player& player, const RigidObject& load);

/// If not, it can only be pushed and pulled.
bool canLift(const PlatformerGameScene& scene, const RigidObject& load);

} // namespace cogwick

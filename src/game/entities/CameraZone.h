#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// What a level asks of the camera.
struct Framing {
    Vec2 offset{};
    std::optional<Vec2> center{}; ///< To look at, in place of the player.
};

/// That of the last zone in the level that has the point, or else the usual one.
Framing framingAt(const PlatformerGameScene& scene, Vec2 point);

} // namespace cogwick

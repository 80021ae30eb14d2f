#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// From a death until the world is built again.
inline constexpr float respawnDelay = 0.7F; // s

inline double secondsAt(const PlatformerGameScene& scene, std::int64_t step) {
    return std::chrono::duration<double>(scene.stepDuration() * step).count();
}

} // namespace cogwick

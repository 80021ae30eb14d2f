#pragma once

#include "cogwick/game/PlatformerGameScene.h"

// A respawn builds the world as the level began, so what was safe when a lamp was lit may not be.

namespace cogwick {

/// `wanted`, if the player fits there, lands safely and is in no machine's way. Else the nearest
/// place for which that is so. Ground that holds still is preferred.
std::optional<Vec2> safePlaceNear(const PlatformerGameScene& scene, Vec2 wanted);

/// Puts the player of a new world at a safe place by its checkpoint, or else by the lamp before,
/// back to the `start`, and shelters it there.
void bringBackSafely(PlatformerGameScene& scene, Vec2 start);

/// For a checkpoint that proved deadly all the same: the lamp before takes over.
void abandonCheckpoint(Progress& progress);

} // namespace cogwick

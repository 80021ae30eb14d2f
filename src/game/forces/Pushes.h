#pragma once

#include "cogwick/game/PlatformerGameScene.h"

// Game code pushes through these, so that the overlay and the free-body diagram hear of it.
namespace cogwick {

/// At its centre of mass, through the next step.
void giveForce(const PlatformerGameScene& scene, const RigidObject& object, Vec2 force);

/// At its centre of mass, at once.
void giveImpulse(const PlatformerGameScene& scene, const RigidObject& object, Vec2 impulse);

} // namespace cogwick

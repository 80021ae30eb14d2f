#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "game/forces/FreeBody.h"

// Game code pushes through these, so that the overlay and the free-body diagram hear of it.
namespace cogwick {

/// At its centre of mass, through the next step.
void giveForce(const PlatformerGameScene& scene, const RigidObject& object, Vec2 force);

/// The same anywhere on it, with a torque. A push that doesn't wake it leaves a sleeper as it is.
void givePush(const PlatformerGameScene& scene, const RigidObject& object, const BodyForce& push,
              bool wakes = true);

/// At its centre of mass, at once.
void giveImpulse(const PlatformerGameScene& scene, const RigidObject& object, Vec2 impulse);

} // namespace cogwick

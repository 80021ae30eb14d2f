#pragma once

#include "cogwick/game/RigidObject.h"

namespace cogwick {

/// Whether the visitor was above a one-way platform after either of the last two steps.
/// The live pose won't do: Box2D 3.1 asks in mid-step, and may have let a fall sink in already.
bool cameFromAbove(b2ShapeId platformShape, b2ShapeId visitorShape);

/// Box2D's pre-solve callback, which vetoes contacts at seams, from under one-way platforms and
/// where a ladder leads through ground.
/// `router` is the scene's ContactRouter.
bool preSolve(b2ShapeId a, b2ShapeId b, b2Manifold* manifold, void* router);

} // namespace cogwick

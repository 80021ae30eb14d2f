#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// Draws the shapes as Box2D has them, never as the level or a sprite describes them, with each
/// object's OBB and its body's axes.
void drawColliders(DrawList& world, const PlatformerGameScene& scene);

void drawColliderLegend(DrawList& screen);

} // namespace cogwick

#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// Each joint's two anchors, a line from each to its body's origin, and its limits.
void drawJoints(DrawList& list, const PlatformerGameScene& scene, float hairline, Color color);

} // namespace cogwick

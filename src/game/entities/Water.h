#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

bool isUnderWater(const PlatformerGameScene& scene, Vec2 point);

} // namespace cogwick

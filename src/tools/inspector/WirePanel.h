#pragma once

#include "cogwick/game/PlatformerGameScene.h"

// Each shows a section with the state of some wires, or nothing if there are none.
namespace cogwick {

void showAllWires(const PlatformerGameScene& scene);
/// Those that lead from it or to it.
void showWiresOf(const PlatformerGameScene& scene, const Object& object);

} // namespace cogwick

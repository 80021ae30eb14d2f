#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// Does nothing if the command no longer makes sense, or never did: it may come from a file.
void apply(const Command& command, PlatformerGameScene& scene);

} // namespace cogwick

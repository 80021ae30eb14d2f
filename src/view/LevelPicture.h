#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "platform/DataFolders.h"

namespace cogwick {

/// The bytes of a PNG of all that lies within the level's bounds, with `path` drawn over it.
std::string pictureOfLevel(const PlatformerGameScene& scene, const DataFolders& data,
                           const KeyLabels& keyLabels, bool colliders, std::span<const Vec2> path);

} // namespace cogwick

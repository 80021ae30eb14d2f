#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "physics/Outlines.h"

namespace cogwick {

/// What a layer of Tiles fills if it is solid, as outlines with no joins to snag on.
Region tilesRegion(const LevelObject& object, const Level& level);

/// Adds the layer's picture alone.
RenderableObject& addTilePicture(PlatformerGameScene& scene, const LevelObject& object);

} // namespace cogwick

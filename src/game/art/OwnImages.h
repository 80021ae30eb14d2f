#pragma once

#include "cogwick/core/RenderableObject.h"
#include "cogwick/level/Level.h"

namespace cogwick {

/// The `tint` that an object has, or white.
Color tintOf(const LevelObject& object);

/// Its `image` or `tile`, placed on a pose. Empty if it has neither. The level must outlive it.
RenderableObject::Skin imageOf(const LevelObject& object, const Level& level);

/// Applies `hidden`, `image` and `tile`, which any entity may have.
void dress(RenderableObject& made, const LevelObject& object, const Level& level);

} // namespace cogwick

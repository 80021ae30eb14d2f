#pragma once

#include "platform/Renderer.h"
#include "tools/editor/Pointer.h"

namespace cogwick {

/// Draws the level as the game would, and over it the grid, the outlines, the handles, the links,
/// the jump arcs and the route. `pixel` is the size in metres of what should look like one.
/// If a scene is `running`, it draws only that.
void paintCanvas(Renderer& renderer, const RectF& view, float pixel, Editor& editor,
                 const Pointer& pointer, const PlatformerGameScene* running);

} // namespace cogwick

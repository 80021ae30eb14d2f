#pragma once

#include "tools/editor/PanelContext.h"

namespace cogwick {

/// The ways to paint, and the level's tiles to paint with.
void showTilePanel(PanelContext& panels);

/// Each of the level's tilesets as it lies in its image. Returns the tile that was clicked.
std::optional<std::uint32_t> showTilesets(const Editor& editor, std::uint32_t marked);

} // namespace cogwick

#pragma once

#include "tools/Gui.h"
#include "tools/editor/PanelContext.h"

namespace cogwick {

enum class PalettePage : std::uint8_t { Types, Prefabs };

/// The field to search in, in which Enter takes the first that is found, and the recent items.
void showPaletteSearch(PanelContext& panels);
/// By groups. While there is a search, either page shows all that is found.
void showPalette(PanelContext& panels, PalettePage page);

/// In a square.
void showPictureOf(Editor& editor, const PaletteItem& item, ImVec2 topLeft, float side);

} // namespace cogwick

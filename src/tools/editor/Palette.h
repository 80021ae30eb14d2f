#pragma once

#include "platform/Renderer.h"
#include "tools/editor/Editor.h"

namespace cogwick {

/// Fills the current panel with every type of entity, by groups. ImGui can't draw our pictures, so
/// this paints them and the panel's background at once, and the panel must have none of its own.
void showPalette(Editor& editor, Renderer& renderer);

} // namespace cogwick

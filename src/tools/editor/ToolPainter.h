#pragma once

#include "tools/editor/CanvasPen.h"
#include "tools/editor/Pointer.h"

namespace cogwick {

/// Those of the selected object.
void paintHandles(const CanvasPen& pen, const Editor& editor);
/// What the next click would do, as it will be.
void paintTool(const CanvasPen& pen, Editor& editor, const Pointer& pointer);

} // namespace cogwick

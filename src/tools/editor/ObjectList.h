#pragma once

#include "tools/editor/PanelContext.h"

namespace cogwick {

/// Every object that matches the palette's search, to select, hide or lock.
void showObjectList(PanelContext& panels);

} // namespace cogwick

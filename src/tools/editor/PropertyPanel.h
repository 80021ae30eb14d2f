#pragma once

#include "tools/editor/PanelContext.h"

namespace cogwick {

/// The fields of what is selected, or with none selected, the level's. The widgets follow from the
/// tables.
void showProperties(PanelContext& panels);

} // namespace cogwick

#pragma once

#include "tools/editor/Editor.h"

namespace cogwick {

/// The selected object's fields, or with none selected, the level's. The widgets follow from the
/// tables.
void showProperties(Editor& editor);

} // namespace cogwick

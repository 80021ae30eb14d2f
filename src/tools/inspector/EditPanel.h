#pragma once

#include "tools/inspector/LiveEdits.h"

namespace cogwick {

/// What can be changed of an object while it is in play.
void showEditsOf(const RenderableObject& object, LiveEdits& edits);

} // namespace cogwick

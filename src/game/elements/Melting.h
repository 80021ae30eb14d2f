#pragma once

#include "cogwick/game/RigidObject.h"

namespace cogwick {

/// Scales a body's shapes, and from then on draws it as wet ice of those shapes. What is fixed
/// shrinks toward its foot. A chain can't be scaled, and stays as it is.
void shrink(RigidObject& body, float factor);

} // namespace cogwick

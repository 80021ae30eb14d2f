#pragma once

#include "view/Camera.h"
#include "view/Style.h"

namespace cogwick {

/// In the screen units of view/Style.h.
inline RectF screenView(Vec2 pixels) {
    return {{}, fitView(style::leastScreen, pixels)};
}

/// The point of a view at `fraction` of its size from its lower left.
inline Vec2 pointIn(const RectF& view, Vec2 fraction) {
    return view.min + scaled(fraction, view.size());
}

} // namespace cogwick

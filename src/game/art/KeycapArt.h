#pragma once

#include "cogwick/core/DrawList.h"

#include <functional>

namespace cogwick {

/// A key's name on a picture of a key, in a list of any scale. `height` sets its size.
Vec2 keycapSize(const std::function<Vec2(const Text&)>& measure, const std::string& label,
                float height);
void drawKeycap(DrawList& list, const RectF& area, const std::string& label, float opacity = 1);

} // namespace cogwick

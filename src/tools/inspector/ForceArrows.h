#pragma once

#include "cogwick/core/DrawList.h"
#include "game/forces/FreeBody.h"

#include <functional>

namespace cogwick {

/// One force on the screen, in pixels with y down.
struct ForceArrow {
    Vec2 from; ///< Its point of action.
    Vec2 to;
    std::string label;
    RectF labelBox;
    Color color;
};

/// Where the world's points are on the screen.
using ToPixel = std::function<Vec2(Vec2)>;

/// All to one scale, and with no label on another or on `bounds`. `center` is the centre of mass,
/// and `unit` the height of a line of text.
std::vector<ForceArrow> arrowsFor(const FreeBody& body, Vec2 center, const RectF& bounds,
                                  const ToPixel& toPixel, float unit);

/// Behind the panels.
void drawArrows(const std::vector<ForceArrow>& arrows, float unit);

} // namespace cogwick

#include "game/joints/Cord.h"

#include "game/joints/Linkage.h"

#include <algorithm>

namespace cogwick {

float Cord::Span::shareNearest(Vec2 point) const {
    const Vec2 line = onBase - onPart;
    return dot(line, line) > 0 ? std::clamp(dot(point - onPart, line) / dot(line, line), 0.0F, 1.0F)
                               : 0;
}

Cord::Cord(Linkage& linkage, const RenderableObject& owner) : _linkage(linkage), _owner(owner) {
    linkage._cords.push_back(this);
}

Cord::~Cord() {
    std::erase(_linkage._cords, this);
}

// The pose tells how far between two steps the picture is.
Vec2 Cord::drawnHands(const RenderableObject& hero, const RotatedRectF& pose) const {
    const Vec2 before = _owner.previousRect().center;
    const float travel = length(_owner.rect().center - before);
    const float fraction = travel > 0 ? std::min(length(pose.center - before) / travel, 1.0F) : 1;
    return hero.drawnRect(fraction).center + handsOnCord;
}

} // namespace cogwick

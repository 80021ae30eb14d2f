#include "cogwick/core/RenderableObject.h"

namespace cogwick {

RectF RenderableObject::drawBounds() const {
    constexpr float glowReach = 5; // m
    return _rect.bounds().grown(glowReach);
}

void RenderableObject::draw(DrawList& list, const RotatedRectF& pose) const {
    if (!_sprite.empty()) {
        list.add(Sprite{_sprite, pose});
    }
}

void RenderableObject::update(float dt) {
    _previousRect = _rect;
    _age += dt;
    Object::update(dt);
}

} // namespace cogwick

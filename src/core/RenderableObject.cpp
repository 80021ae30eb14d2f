#include "cogwick/core/RenderableObject.h"

#include "core/MoveListener.h"

namespace cogwick {

RectF RenderableObject::drawBounds() const {
    return _rect.bounds().grown(_reach);
}

void RenderableObject::draw(DrawList& list, const RotatedRectF& pose) const {
    if (!_sprite.empty()) {
        list.add(Sprite{_sprite, pose});
    }
}

void RenderableObject::drawAs(DrawList& list, const RotatedRectF& pose, bool frozen) const {
    const std::size_t first = list.commands().size();
    if (_skin) {
        _skin(list, pose, age());
    } else {
        draw(list, pose);
    }
    if (frozen && fadesWhenFrozen()) {
        list.tintFrom(first, Color::rgb(0xB4D2FF).faded(0.35F));
    }
}

void RenderableObject::tellListener() {
    if (!_moveListener->moved(*this)) {
        _moveListener = nullptr;
    }
}

} // namespace cogwick

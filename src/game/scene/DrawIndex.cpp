#include "game/scene/DrawIndex.h"

#include <algorithm>

namespace cogwick {

void DrawIndex::fileAll() {
    constexpr float slack = 1; // m
    std::vector<RectF> boxes;
    _roaming.reserve(_scene.objects().size());
    for (const auto& object : _scene.objects()) {
        if (object->boundsFollowRect()) {
            boxes.push_back(object->drawBounds().grown(slack));
            _filed.push_back({object->id(), boxes.back()});
        } else {
            _roaming.push_back(object->id());
        }
    }
    _tree.rebuild(boxes);
    _hasFiled = true;
}

void DrawIndex::added(const RenderableObject& object) {
    if (_hasFiled) {
        _roaming.push_back(object.id());
    }
}

bool DrawIndex::moved(const RenderableObject& object) {
    if (!_hasFiled) {
        return true;
    }
    const auto filed = std::ranges::lower_bound(_filed, object.id(), {}, &Filed::id);
    if (filed == _filed.end() || filed->id != object.id()) {
        return false;
    }
    const RectF bounds = object.drawBounds();
    if (filed->box.contains(bounds.min) && filed->box.contains(bounds.max)) {
        return true;
    }
    filed->hasLeft = true;
    _roaming.push_back(object.id());
    return false;
}

const std::vector<const RenderableObject*>& DrawIndex::visibleIn(const RectF& view) {
    if (!_hasFiled) {
        fileAll();
    }
    _found.clear();
    _visible.clear();
    const auto keepIfVisible = [&](const RenderableObject* object) {
        if (object != nullptr && object->drawBounds().overlaps(view)) {
            _visible.push_back(object);
        }
    };
    _tree.findOverlapping(view, _found);
    for (const std::size_t index : _found) {
        if (!_filed[index].hasLeft) {
            keepIfVisible(_scene.find(_filed[index].id));
        }
    }
    std::erase_if(_roaming, [&](ObjectId id) {
        const RenderableObject* object = _scene.find(id);
        keepIfVisible(object);
        return object == nullptr;
    });
    std::ranges::sort(_visible, {}, [](const RenderableObject* object) {
        return std::pair(object->layer(), object->id());
    });
    return _visible;
}

} // namespace cogwick

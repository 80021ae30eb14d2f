#include "game/scene/DrawIndex.h"

#include <algorithm>

namespace cogwick {

DrawIndex::DrawIndex(const PlatformerGameScene& scene) : _scene(scene) {
    const Schemas ours = Catalogue::builtIn().schemas();
    std::vector<RectF> bounds;
    _roaming.reserve(scene.objects().size());
    for (const auto& object : scene.objects()) {
        // A type from outside may change its bounds without moving.
        if (std::ranges::find(ours, object->type(), &EntitySchema::type) == ours.end()) {
            _roaming.push_back(object->id());
            continue;
        }
        _filed.push_back(object->id());
        bounds.push_back(object->drawBounds().grown(2 * RenderableObject::leash));
        object->_home = object->rect();
        object->_roamingList = &_roaming;
    }
    _tree.rebuild(bounds);
}

const std::vector<const RenderableObject*>& DrawIndex::visibleIn(const RectF& view) {
    _found.clear();
    _visible.clear();
    _tree.findOverlapping(view, _found);
    for (const std::size_t index : _found) {
        if (const RenderableObject* object = _scene.find(_filed[index]);
            object != nullptr && object->_roamingList != nullptr) {
            _visible.push_back(object);
        }
    }
    std::erase_if(_roaming, [&](ObjectId id) {
        const RenderableObject* object = _scene.find(id);
        if (object != nullptr && object->drawBounds().overlaps(view)) {
            _visible.push_back(object);
        }
        return object == nullptr;
    });
    std::erase_if(_visible, [&](const RenderableObject* object) {
        return object->_roamingList != nullptr && !object->drawBounds().overlaps(view);
    });
    std::ranges::sort(_visible, {}, [](const RenderableObject* object) {
        return std::pair(object->layer(), object->id());
    });
    return _visible;
}

} // namespace cogwick

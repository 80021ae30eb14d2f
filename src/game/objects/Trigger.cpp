#include "cogwick/game/Trigger.h"

namespace cogwick {

Trigger::Trigger(PlatformerGameScene& scene, const RotatedRectF& area, ObjectId watched,
                 std::function<void()> task)
    : Trigger(scene, area, {}, watched, std::move(task)) {}

Trigger::Trigger(PlatformerGameScene& scene, const RotatedRectF& area,
                 const std::vector<Polygon>& outlines, ObjectId watched, std::function<void()> task)
    : RigidObject(scene, {.rect = area, .filter = {CollisionCategory::Trigger}, .sensor = true},
                  b2_staticBody),
      _watched(watched), _task(std::move(task)) {
    if (outlines.empty()) {
        addBox({{}, area.size});
    } else {
        addArea(outlines);
    }
}

void Trigger::collision(const Collision& contact) {
    if (contact.other.id() != _watched) {
        return;
    }
    _shapesInside += contact.begin ? 1 : -1;
    if (contact.begin && _shapesInside == 1) {
        _task();
    }
}

void Trigger::describe(StateVisitor& visitor) const {
    RigidObject::describe(visitor);
    visitor.flag("occupied", occupied());
}

} // namespace cogwick

// The members of PlatformerGameScene that push on the world and ask questions of it.

#include "cogwick/game/PlatformerGameScene.h"
#include "game/queries/Nearby.h"
#include "game/scene/CommandQueue.h"
#include "physics/WorldQueries.h"

#include <algorithm>

namespace cogwick {

bool PlatformerGameScene::setGravity(Vec2 gravity) {
    if (refusal(*_level->scene.spec("gravity"), gravity)) {
        return false;
    }
    b2World_SetGravity(_worldId, toB2(gravity));
    for (const RigidObject* object : _rigidObjects) {
        b2Body_SetAwake(object->bodyId(), true);
    }
    return true;
}

bool PlatformerGameScene::applyForce(ObjectId id, Vec2 force) {
    if (_tickingThread != std::this_thread::get_id()) {
        return post({Command::Kind::ApplyForce, id, force});
    }
    auto* object = find<RigidObject>(id);
    if (object == nullptr || !isUsableEffort(force)) {
        return false;
    }
    object->pushNow(force);
    return true;
}

bool PlatformerGameScene::post(const Command& command) {
    return _commandQueue->post(command);
}

void PlatformerGameScene::dropCommands() {
    std::vector<Command> dropped;
    _commandQueue->takeAll(dropped);
}

std::optional<RaycastHit> PlatformerGameScene::raycast(Vec2 origin, Vec2 direction,
                                                       float maxDistance, CategoryMask mask) const {
    const float reach = std::min(maxDistance, queryLimit);
    const Vec2 translation = normalized(direction) * reach;
    std::optional<RaycastHit> nearest;
    if (!(length(origin) < queryLimit && reach > 0 && length(translation) > 0)) { // Or a NaN.
        return nearest;
    }
    forEachRayHit(
        _worldId, origin, translation, mask,
        [&](b2ShapeId shape, Vec2 point, Vec2 normal, float fraction) {
            const RaycastHit hit{&RigidObject::owning(shape), point, normal, fraction * reach};
            if (!nearest || std::pair(hit.distance, hit.object->id()) <
                                std::pair(nearest->distance, nearest->object->id())) {
                nearest = hit;
            }
        });
    if (_tickingThread == std::this_thread::get_id()) {
        _stepLog.rays.push_back(
            {origin, nearest ? nearest->point : origin + translation, nearest.has_value()});
    }
    return nearest;
}

std::vector<SceneManifold> PlatformerGameScene::lastManifolds() const {
    std::vector<SceneManifold> all;
    for (RigidObject* object : _rigidObjects) {
        for (const Manifold& manifold : manifoldsOf(*object)) {
            if (object->id() < manifold.other->id()) {
                all.push_back({object, manifold});
            }
        }
    }
    std::ranges::stable_sort(all, {}, [](const SceneManifold& each) { return each.object->id(); });
    return all;
}

std::vector<RigidObject*> PlatformerGameScene::overlapCircle(Vec2 center, float radius,
                                                             CategoryMask mask) const {
    const SmallVector<RigidObject*> found = objectsWithin(*this, center, radius, mask);
    return {found.begin(), found.end()};
}

std::vector<RigidObject*> PlatformerGameScene::overlapAABB(const RectF& area,
                                                           CategoryMask mask) const {
    const SmallVector<RigidObject*> found = objectsIn(*this, area, mask);
    return {found.begin(), found.end()};
}

} // namespace cogwick

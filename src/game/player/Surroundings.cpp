#include "game/player/Surroundings.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "game/scene/PreSolve.h"
#include "physics/WorldQueries.h"

#include <algorithm>

namespace cogwick {

Vec2 Surface::velocityAt(Vec2 place) const {
    return fromB2(b2Body_GetWorldPointVelocity(object().bodyId(), toB2(place))) +
           turnedRight(normal) * object().def().surfaceSpeed;
}

bool Surroundings::couldBear(const RigidObject& object) const {
    return &object != &_player && !object.def().sensor &&
           object.def().filter.category != CollisionCategory::Enemy &&
           object.def().filter.meets(_player.def().filter) &&
           !(object.def().oneWay && _player.dropsThroughPlatforms());
}

bool Surroundings::isSolid(b2ShapeId shape) const {
    const RigidObject& object = RigidObject::owning(shape);
    if (!couldBear(object)) {
        return false;
    }
    if (!object.def().oneWay) {
        return true;
    }
    b2ShapeId capsule{};
    b2Body_GetShapes(_player.bodyId(), &capsule, 1);
    return std::ranges::count(_player.touchedShapes(), keyOf(shape), keyOf) > 0 ||
           cameFromAbove(shape, capsule);
}

SmallVector<Surface> Surroundings::near(Vec2 center, float maxGap) const {
    SmallVector<Surface> candidates;
    forEachShapeNear(_scene.worldId(), RectF{center, center}.grown(radius + maxGap),
                     _player.def().filter, [&](b2ShapeId shape) {
                         const ShapeGeometry geometry(shape);
                         const SurfacePoint nearest = geometry.nearestTo(center);
                         if (nearest.distance - radius <= maxGap && geometry.faces(center) &&
                             isSolid(shape)) {
                             candidates.push_back({shape, nearest.point, nearest.normal,
                                                   nearest.distance - radius, nearest.isCorner});
                         }
                     });
    std::ranges::sort(candidates, {}, [](const Surface& surface) {
        return std::pair(surface.gap, keyOf(surface.shape));
    });

    // The join of two pieces of one surface looks like a corner from a little way off. It gives
    // itself away by not standing out from a nearer piece.
    constexpr float flush = 0.005F; // m
    SmallVector<Surface> real;
    for (const Surface& candidate : candidates) {
        const auto hides = [&](const Surface& nearer) {
            return dot(candidate.point - nearer.point, nearer.normal) < flush;
        };
        if (!candidate.isCorner || std::ranges::none_of(real, hides)) {
            real.push_back(candidate);
        }
    }
    return real;
}

std::optional<Surface> Surroundings::ground(Vec2 center, float maxGap) const {
    const SmallVector<Surface> surfaces = near(center, maxGap);
    const auto found = std::ranges::find_if(surfaces, isWalkable, &Surface::normal);
    return found == surfaces.end() ? std::nullopt : std::optional(*found);
}

template <class Accept>
bool Surroundings::rayFinds(Vec2 origin, Vec2 translation, Accept accept) const {
    StepLog::Ray ray{origin, origin + translation, false};
    forEachRayHit(_scene.worldId(), origin, translation, _player.def().filter,
                  [&](b2ShapeId shape, Vec2 point, Vec2 normal, float /*fraction*/) {
                      if (accept(shape, normal) && isSolid(shape)) {
                          ray = {origin, point, true};
                      }
                  });
    _scene.stepLog().rays.push_back(ray);
    return ray.hit;
}

bool Surroundings::hasFloorBelow(Vec2 center, float depth) const {
    return rayFinds(center, {0, -depth},
                    [](b2ShapeId /*shape*/, Vec2 normal) { return isWalkable(normal); });
}

bool Surroundings::hasWall(float side, float maxGap) const {
    const auto isWall = [](b2ShapeId shape, Vec2 normal) {
        constexpr float steepestNormal = 0.18F; // cos 79.6°: the rest is for rounding
        const RigidObject& wall = RigidObject::owning(shape);
        return std::abs(normal.y) <= steepestNormal && !wall.isDynamic() && !wall.def().oneWay;
    };
    return std::ranges::any_of(std::array{foot(), _player.position(), head()}, [&](Vec2 origin) {
        return rayFinds(origin, {side * (radius + maxGap), 0}, isWall);
    });
}

} // namespace cogwick

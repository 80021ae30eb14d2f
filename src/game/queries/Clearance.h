#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "physics/ShapeGeometry.h"
#include "physics/WorldQueries.h"

#include <functional>

// Questions about where a body could be put or moved, asked of the shapes as they are now.

namespace cogwick {

/// Says which objects a question is about.
using ObjectTest = std::function<bool(const RigidObject& object)>;

/// Solid, and never moves.
bool isGround(const RigidObject& object);
/// Solid, and stays put however hard it is pushed.
bool isFirm(const RigidObject& object);
bool isSolid(const RigidObject& object);
/// What the player must not be put in.
bool isSolidOrUnsafe(const RigidObject& object);

/// Where the body is now. Between the step and update(), position() is still where it was.
inline Vec2 bodyPosition(const RigidObject& object) {
    return fromB2(b2Body_GetTransform(object.bodyId()).p);
}

/// Calls visit(ownShape, own, otherShape) for each of the body's shapes, shifted by `offset`, and
/// each shape that it could meet on going `travel` from there, give or take `margin`.
template <class Visit>
void forEachPairNear(const PlatformerGameScene& scene, const RigidObject& body, Vec2 offset,
                     Vec2 travel, float margin, Visit visit) {
    const CollisionFilter& filter = body.def().filter;
    forEachShapeOf(body.bodyId(), [&](b2ShapeId ownShape) {
        const ShapeGeometry own = ShapeGeometry(ownShape).shifted(offset);
        const RectF area = own.bounds().united(own.shifted(travel).bounds()).grown(margin);
        forEachShapeNear(scene.worldId(), area, filter, [&](b2ShapeId otherShape) {
            const RigidObject& other = RigidObject::owning(otherShape);
            if (&other != &body && other.def().filter.meets(filter)) {
                visit(ownShape, own, otherShape);
            }
        });
    });
}

/// Whether a point is within ground that `body` meets and for which `counts` holds. Box2D can't
/// say, since it has only the outline of a chain.
bool isInside(const PlatformerGameScene& scene, const RigidObject& body, Vec2 point,
              const ObjectTest& counts);

/// Whether the body, put at `position`, would be no deeper than `slack` in anything that counts.
/// One-way shapes never do.
bool fitsAt(const PlatformerGameScene& scene, const RigidObject& body, Vec2 position,
            const ObjectTest& counts, float slack);

struct Obstruction {
    const RigidObject* object;
    Impact impact;
};

/// The first thing that counts which the body would hit on going `travel` from `position`.
std::optional<Obstruction> firstInTheWay(const PlatformerGameScene& scene, const RigidObject& body,
                                         Vec2 position, Vec2 travel, const ObjectTest& counts);

/// Whether a straight line enters something firm that isn't one-way.
bool hasWallBetween(const PlatformerGameScene& scene, Vec2 from, Vec2 to);

/// The nearest place to `wanted` that `suits`, within 3 m and not beyond a wall.
std::optional<Vec2> nearestPlace(const PlatformerGameScene& scene, Vec2 wanted,
                                 const std::function<bool(Vec2)>& suits);

} // namespace cogwick

// The members of RigidObject that change its body and shapes after they are made.

#include "cogwick/game/RigidObject.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "game/joints/Linkage.h"
#include "game/queries/Nearby.h"
#include "physics/WorldQueries.h"

namespace cogwick {

namespace {

/// Box2D starts each step from the impulses of the last, and those that bore a far greater mass
/// would throw what is left. New contacts and joints start from none.
void renewBondsUnder(RigidObject& top, Linkage& linkage) {
    std::vector<RigidObject*> pile{&top};
    std::set<ObjectId> found{top.id()};
    for (std::size_t i = 0; i < pile.size(); ++i) {
        for (const Manifold& manifold : manifoldsOf(*pile[i])) {
            if (manifold.other->isDynamic() && found.insert(manifold.other->id()).second) {
                pile.push_back(manifold.other);
            }
        }
    }
    linkage.withoutJoints(top, [&] {
        for (RigidObject* body : pile) {
            const CollisionFilter filter = body->def().filter;
            body->setFilter({filter.category, {}});
            body->setFilter(filter);
        }
    });
}

} // namespace

bool RigidObject::setMass(float mass) {
    b2MassData data = b2Body_GetMassData(_bodyId);
    if (!isDynamic() || !(data.mass > 0 && mass >= leastMass && mass <= mostMass)) {
        return false;
    }
    const float factor = mass / data.mass;
    // Box2D weighs the shapes again whenever the body changes its type.
    forEachShapeOf(_bodyId, [&](b2ShapeId shape) {
        b2Shape_SetDensity(shape, b2Shape_GetDensity(shape) * factor, false);
    });
    data.mass = mass;
    data.rotationalInertia *= factor;
    b2Body_SetMassData(_bodyId, data);
    _def.material.density *= factor;
    if (_def.mass) {
        *_def.mass *= factor;
    }
    if (constexpr float steepDrop = 0.25F; factor < steepDrop) {
        renewBondsUnder(*this, _scene.linkage());
    }
    wakeWithNeighbours();
    return true;
}

bool RigidObject::setSurface(float friction, float restitution) {
    if (!(friction >= 0 && friction <= mostFriction && restitution >= 0 && restitution <= 1)) {
        return false;
    }
    _def.material.friction = friction;
    _def.material.restitution = restitution;
    applySurface();
    wakeWithNeighbours();
    return true;
}

void RigidObject::setSurfaceSpeed(float speed) {
    _def.surfaceSpeed = speed;
    applySurface();
}

void RigidObject::applySurface() const {
    forEachShapeOf(_bodyId, [&](b2ShapeId shape) {
        b2SurfaceMaterial material = b2Shape_GetSurfaceMaterial(shape);
        material.friction = _def.material.friction;
        material.restitution = _def.material.restitution;
        material.tangentSpeed = _def.surfaceSpeed;
        b2Shape_SetSurfaceMaterial(shape, material);
    });
}

void RigidObject::setFilter(const CollisionFilter& filter) {
    wakeWithNeighbours();
    _def.filter = filter;
    forEachShapeOf(_bodyId, [&](b2ShapeId shape) { b2Shape_SetFilter(shape, toB2(filter)); });
    wakeWithNeighbours();
}

void RigidObject::wakeWithNeighbours() const {
    b2Body_SetAwake(_bodyId, true);
    wakeNeighbours();
}

} // namespace cogwick

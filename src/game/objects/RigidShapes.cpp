// The members of RigidObject with which its subclasses make their shapes.

#include "cogwick/game/RigidObject.h"
#include "physics/ConvexPieces.h"
#include "physics/Outlines.h"
#include "physics/WorldQueries.h"

#include <algorithm>
#include <stdexcept>

namespace cogwick {

b2ShapeDef RigidObject::shapeDef(float area) const {
    if (!(area > 0) && (isDynamic() || _def.mass)) {
        throw std::invalid_argument("a shape with mass needs an area above zero");
    }
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = _def.material.friction;
    shape.material.restitution = _def.material.restitution;
    shape.material.tangentSpeed = _def.surfaceSpeed;
    shape.density = _def.mass ? *_def.mass / area : _def.material.density;
    shape.filter = toB2(_def.filter);
    shape.isSensor = _def.sensor;
    // Box2D sends no events unless asked.
    shape.enableContactEvents = true;
    shape.enableSensorEvents = true;
    shape.enablePreSolveEvents = !isDynamic() || _def.oneWay; // For one-way platforms and seams.
    return shape;
}

void RigidObject::addBox(const RotatedRectF& area) {
    const b2ShapeDef shape = shapeDef(area.size.x * area.size.y);
    const b2Polygon box =
        b2MakeOffsetBox(area.size.x / 2, area.size.y / 2, toB2(area.center + _def.colliderOffset),
                        toB2Rot(area.angle));
    b2CreatePolygonShape(_bodyId, &shape, &box);
}

void RigidObject::addCircle(float radius) {
    const b2ShapeDef shape = shapeDef(pi * radius * radius);
    const b2Circle circle{toB2(_def.colliderOffset), radius};
    b2CreateCircleShape(_bodyId, &shape, &circle);
}

void RigidObject::addCapsule() {
    addCapsule(_obb.size);
}

void RigidObject::addCapsule(Vec2 size) {
    const float radius = std::min(size.x, size.y) / 2;
    const Vec2 end = size / 2 - Vec2{radius, radius};
    if (constexpr float shortestAxis = 0.005F; length(end) < shortestAxis) {
        addCircle(radius);
        return;
    }
    const b2ShapeDef shape = shapeDef(radius * (pi * radius + 4 * length(end)));
    const b2Capsule capsule{toB2(_def.colliderOffset - end), toB2(_def.colliderOffset + end),
                            radius};
    b2CreateCapsuleShape(_bodyId, &shape, &capsule);
}

void RigidObject::addLoop(const Polygon& points) {
    const Region loops = asChainLoops({points});
    if (loops.empty() || !std::ranges::all_of(points, isFinite)) {
        throw std::invalid_argument("a loop needs three finite points that are 2 cm apart");
    }
    std::vector<b2Vec2> local;
    local.reserve(loops.front().size());
    for (const Vec2 point : loops.front()) {
        local.push_back(toB2(_obb.toLocal(point) + _def.colliderOffset));
    }
    const b2ShapeDef shape = shapeDef(1);
    b2ChainDef chain = b2DefaultChainDef();
    chain.points = local.data();
    chain.count = static_cast<int>(local.size());
    chain.isLoop = true;
    chain.materials = &shape.material;
    chain.materialCount = 1;
    chain.filter = shape.filter;
    chain.enableSensorEvents = true;
    b2CreateChain(_bodyId, &chain);
}

void RigidObject::addArea(const std::vector<Polygon>& outlines) {
    Region local = outlines;
    for (Polygon& outline : local) {
        for (Vec2& point : outline) {
            point = _obb.toLocal(point) + _def.colliderOffset;
        }
    }
    const std::vector<b2Polygon> pieces = convexPieces(local);
    const b2ShapeDef shape = shapeDef(areaOf(pieces)); // So that a mass is that of them all.
    for (const b2Polygon& piece : pieces) {
        b2CreatePolygonShape(_bodyId, &shape, &piece);
    }
}

void RigidObject::enablePreSolve() const {
    for (const b2ShapeId shape : shapesOf(_bodyId)) {
        b2Shape_EnablePreSolveEvents(shape, true);
    }
}

} // namespace cogwick

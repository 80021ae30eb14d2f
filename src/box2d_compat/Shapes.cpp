#include "RoundedPolygon.h"
#include "World.h"

#include <box2d/b2_edge_shape.h>

namespace b2compat {
namespace {

void addFixture(Shape& shape, const ::b2Shape& part) {
    ::b2FixtureDef fixture; // Its density stays 0: see updateMass().
    fixture.shape = &part;
    fixture.friction = shape.def.material.friction;
    fixture.restitution = shape.def.material.restitution;
    fixture.restitutionThreshold = findWorld(shape.id.world0)->restitutionThreshold;
    shape.fixtureStore.at(shape.fixtureCount++) = shape.body->body->CreateFixture(&fixture);
}

void addFixtures(Shape& shape, const b2Circle& circle) {
    addFixture(shape, oldCircle(circle.center, circle.radius));
}

void addFixtures(Shape& shape, const b2Capsule& capsule) {
    addFixture(shape, oldCircle(capsule.center1, capsule.radius));
    addFixture(shape, oldCircle(capsule.center2, capsule.radius));
    // Narrowed so that its skin is flush with the circles. With no skin instead, resting on it
    // would count as an impact in every substep, at ten times the cost.
    addFixture(shape, middleOf(capsule, b2_polygonRadius));
}

void addFixtures(Shape& shape, const b2Segment& segment) {
    require(segment.point1 != segment.point2, "a segment needs a length");
    ::b2EdgeShape edge;
    edge.SetTwoSided(toOld(segment.point1), toOld(segment.point2));
    addFixture(shape, edge);
}

void addFixtures(Shape& shape, const b2Polygon& polygon) {
    if (polygon.radius > b2_polygonRadius) {
        addFixture(shape, RoundedPolygon(oldPolygon(polygon)));
    } else {
        addFixture(shape, oldPolygon(polygon));
    }
}

void addFixtures(Shape& shape, const b2ChainSegment& link) {
    ::b2EdgeShape edge;
    edge.SetOneSided(toOld(link.ghost1), toOld(link.segment.point1), toOld(link.segment.point2),
                     toOld(link.ghost2));
    addFixture(shape, edge);
}

void setGeometry(Shape& shape, const Geometry& geometry) {
    shape.geometry = geometry;
    std::visit([&](const auto& form) { addFixtures(shape, form); }, geometry);
    tagFixtures(shape);
}

void destroyFixtures(Shape& shape) {
    ::b2Body& body = *shape.body->body;
    const ::b2MassData mass{body.GetMass(), body.GetLocalCenter(), body.GetInertia()};
    const bool turns = b2Body_GetRotationalInertia(shape.body->id) > 0;
    for (::b2Fixture* fixture : shape.fixtures()) {
        body.DestroyFixture(fixture); // This clears the mass.
    }
    setMass(body, {mass.mass, mass.center, turns ? mass.I : 0});
    shape.fixtureStore = {};
    shape.fixtureCount = 0;
}

} // namespace

::b2CircleShape oldCircle(b2Vec2 center, float radius) {
    ::b2CircleShape circle;
    circle.m_p = toOld(center);
    circle.m_radius = radius;
    return circle;
}

::b2PolygonShape middleOf(const b2Capsule& capsule, float inset) {
    const ::b2Vec2 axis = toOld(capsule.center2) - toOld(capsule.center1);
    ::b2PolygonShape middle;
    middle.SetAsBox(axis.Length() / 2, capsule.radius - inset, toOld(capsule.center1) + 0.5F * axis,
                    b2Rot_GetAngle({.c = axis.x, .s = axis.y}));
    return middle;
}

void tagFixtures(Shape& shape) {
    const bool isSpecial = shape.def.enablePreSolveEvents || shape.def.material.tangentSpeed != 0 ||
                           shape.fixtureCount > 1;
    for (::b2Fixture* fixture : shape.fixtures()) {
        fixture->GetUserData().pointer =
            reinterpret_cast<std::uintptr_t>(&shape) | (isSpecial ? specialBit : 0);
    }
}

Shape& addShape(Body& body, const b2ShapeDef& def, const Geometry& geometry) {
    World& world = *findWorld(body.id.world0);
    Shape& shape = world.shapes.add(body.id.world0);
    shape.serial = ++world.shapesMade;
    shape.body = &body;
    shape.def = def;
    setGeometry(shape, geometry);
    body.shapes.push_back(&shape);
    world.sensors.watch(shape);
    if (def.updateBodyMass) {
        updateMass(body);
    }
    return shape;
}

void removeShape(Shape& shape) {
    World& world = *findWorld(shape.id.world0);
    destroyFixtures(shape); // First: the ends that it reports read the shape.
    world.sensors.forget(shape);
    world.shapes.remove(shape);
}

void reshape(Shape& shape, const Geometry& geometry) {
    destroyFixtures(shape);
    setGeometry(shape, geometry);
}

b2ShapeId b2CreateCircleShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Circle* circle) {
    return addShape(bodyOf(bodyId), *def, *circle).id;
}

b2ShapeId b2CreateCapsuleShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Capsule* capsule) {
    if (b2Distance(capsule->center1, capsule->center2) <= b2_linearSlop) { // As in 3.1.1.
        const b2Circle circle{b2Lerp(capsule->center1, capsule->center2, 0.5F), capsule->radius};
        return b2CreateCircleShape(bodyId, def, &circle);
    }
    return addShape(bodyOf(bodyId), *def, *capsule).id;
}

b2ShapeId b2CreateSegmentShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Segment* segment) {
    return addShape(bodyOf(bodyId), *def, *segment).id;
}

b2ShapeId b2CreatePolygonShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Polygon* polygon) {
    return addShape(bodyOf(bodyId), *def, *polygon).id;
}

void b2DestroyShape(b2ShapeId shapeId, bool updateBodyMass) {
    Shape& shape = shapeOf(shapeId);
    require(B2_IS_NULL(shape.chain), "a chain's segment goes only with its chain");
    Body& body = *shape.body;
    std::erase(body.shapes, &shape);
    removeShape(shape);
    if (updateBodyMass) {
        updateMass(body);
    }
}

b2ShapeType b2Shape_GetType(b2ShapeId shapeId) {
    return static_cast<b2ShapeType>(shapeOf(shapeId).geometry.index());
}

void b2Shape_SetCircle(b2ShapeId shapeId, const b2Circle* circle) {
    reshape(shapeOf(shapeId), *circle);
}
void b2Shape_SetCapsule(b2ShapeId shapeId, const b2Capsule* capsule) {
    reshape(shapeOf(shapeId), *capsule);
}
void b2Shape_SetSegment(b2ShapeId shapeId, const b2Segment* segment) {
    reshape(shapeOf(shapeId), *segment);
}
void b2Shape_SetPolygon(b2ShapeId shapeId, const b2Polygon* polygon) {
    reshape(shapeOf(shapeId), *polygon);
}

b2Circle b2Shape_GetCircle(b2ShapeId shapeId) {
    return std::get<b2Circle>(shapeOf(shapeId).geometry);
}
b2Capsule b2Shape_GetCapsule(b2ShapeId shapeId) {
    return std::get<b2Capsule>(shapeOf(shapeId).geometry);
}
b2Segment b2Shape_GetSegment(b2ShapeId shapeId) {
    return std::get<b2Segment>(shapeOf(shapeId).geometry);
}
b2Polygon b2Shape_GetPolygon(b2ShapeId shapeId) {
    return std::get<b2Polygon>(shapeOf(shapeId).geometry);
}
b2ChainSegment b2Shape_GetChainSegment(b2ShapeId shapeId) {
    return std::get<b2ChainSegment>(shapeOf(shapeId).geometry);
}

b2AABB b2Shape_GetAABB(b2ShapeId shapeId) {
    const ::b2AABB bounds = boundsOf(shapeOf(shapeId));
    return {toNew(bounds.lowerBound), toNew(bounds.upperBound)};
}

::b2AABB boundsOf(const Shape& shape) {
    ::b2AABB bounds{{b2_maxFloat, b2_maxFloat}, {-b2_maxFloat, -b2_maxFloat}};
    for (const ::b2Fixture* fixture : shape.fixtures()) {
        ::b2AABB part{};
        fixture->GetShape()->ComputeAABB(&part, shape.body->body->GetTransform(), 0);
        bounds.Combine(part);
    }
    return bounds;
}

} // namespace b2compat

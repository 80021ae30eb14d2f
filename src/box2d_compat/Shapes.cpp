#include "World.h"

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_edge_shape.h>

#include <cstdlib>
#include <initializer_list>

namespace b2compat {
namespace {

::b2CircleShape oldCircle(b2Vec2 center, float radius) {
    ::b2CircleShape circle;
    circle.m_p = toOld(center);
    circle.m_radius = radius;
    return circle;
}

void tagFixtures(Shape& shape) {
    const bool isSpecial = shape.def.enablePreSolveEvents || shape.def.material.tangentSpeed != 0 ||
                           shape.fixtureCount > 1;
    for (::b2Fixture* fixture : shape.fixtures()) {
        fixture->GetUserData().pointer =
            reinterpret_cast<std::uintptr_t>(&shape) | (isSpecial ? specialBit : 0);
    }
}

template <class Geometry>
b2ShapeId addShape(b2BodyId bodyId, const b2ShapeDef& def, const Geometry& geometry,
                   std::initializer_list<const ::b2Shape*> parts) {
    Body& body = bodyOf(bodyId);
    World& world = *findWorld(bodyId.world0);
    Shape& shape = world.shapes.add(bodyId.world0);
    shape.serial = ++world.shapesMade;
    shape.body = &body;
    shape.def = def;
    shape.geometry = geometry;
    for (const ::b2Shape* part : parts) {
        ::b2FixtureDef fixture; // Its density stays 0: see updateMass().
        fixture.shape = part;
        fixture.friction = def.material.friction;
        fixture.restitution = def.material.restitution;
        fixture.restitutionThreshold = world.restitutionThreshold;
        shape.fixtureStore.at(shape.fixtureCount++) = body.body->CreateFixture(&fixture);
    }
    tagFixtures(shape);
    body.shapes.push_back(&shape);
    world.sensors.watch(shape);
    updateMass(body);
    return shape.id;
}

/// As 2.4 has it, with the inertia about the body's origin.
::b2MassData massOf(const Shape& shape) {
    ::b2MassData mass{};
    const auto* capsule = std::get_if<b2Capsule>(&shape.geometry);
    if (capsule == nullptr) {
        shape.fixtures().front()->GetShape()->ComputeMass(&mass, shape.def.density);
        return mass;
    }
    // A box, and one disc split between its ends.
    const float radius = capsule->radius;
    const float length = ::b2Distance(toOld(capsule->center1), toOld(capsule->center2));
    const float box = shape.def.density * 2 * radius * length;
    const float disc = shape.def.density * b2_pi * radius * radius;
    const float halfDiscCentroid = 4 * radius / (3 * b2_pi);
    mass.mass = box + disc;
    mass.center = 0.5F * (toOld(capsule->center1) + toOld(capsule->center2));
    mass.I = box * (4 * radius * radius + length * length) / 12 +
             disc * (radius * radius / 2 + length * length / 4 + length * halfDiscCentroid) +
             mass.mass * mass.center.LengthSquared();
    return mass;
}

} // namespace

::b2PolygonShape middleOf(const b2Capsule& capsule, float inset) {
    const ::b2Vec2 axis = toOld(capsule.center2) - toOld(capsule.center1);
    ::b2PolygonShape middle;
    middle.SetAsBox(axis.Length() / 2, capsule.radius - inset, toOld(capsule.center1) + 0.5F * axis,
                    b2Rot_GetAngle({.c = axis.x, .s = axis.y}));
    return middle;
}

void setMass(::b2Body& body, ::b2MassData mass) {
    // 2.4 subtracts this, and aborts if rounding leaves nothing: a small shape far from the origin.
    const float ofTheCentre = mass.mass * mass.center.LengthSquared();
    if (mass.I > 0 && mass.I <= ofTheCentre) {
        mass.I = ofTheCentre * (1 + 2 * FLT_EPSILON);
    }
    body.SetMassData(&mass);
}

void updateMass(const Body& body) {
    if (body.body->GetType() != ::b2_dynamicBody) {
        return;
    }
    ::b2MassData total{0, {0, 0}, 0};
    for (const Shape* shape : body.shapes) {
        const ::b2MassData part = massOf(*shape);
        total.mass += part.mass;
        total.center += part.mass * part.center;
        total.I += part.I;
    }
    if (total.mass > 0) {
        total.center *= 1 / total.mass;
        setMass(*body.body, total);
    }
}

b2ShapeId b2CreateCircleShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Circle* circle) {
    const ::b2CircleShape part = oldCircle(circle->center, circle->radius);
    return addShape(bodyId, *def, *circle, {&part});
}

b2ShapeId b2CreateCapsuleShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Capsule* capsule) {
    const ::b2CircleShape first = oldCircle(capsule->center1, capsule->radius);
    const ::b2CircleShape second = oldCircle(capsule->center2, capsule->radius);
    // Narrowed so that its skin is flush with the circles. With no skin instead, resting on it
    // would count as an impact in every substep, at ten times the cost.
    const ::b2PolygonShape middle = middleOf(*capsule, b2_polygonRadius);
    return addShape(bodyId, *def, *capsule, {&first, &second, &middle});
}

b2ShapeId b2CreatePolygonShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Polygon* polygon) {
    const ::b2PolygonShape part = oldPolygon(*polygon);
    return addShape(bodyId, *def, *polygon, {&part});
}

void b2CreateChain(b2BodyId bodyId, const b2ChainDef* def) {
    if (!def->isLoop || def->count < 4 || def->materialCount != 1) {
        std::abort(); // Not served; see b2ChainDef.
    }
    const b2ShapeDef segmentDef{.material = def->materials != nullptr ? *def->materials
                                                                      : b2SurfaceMaterial{},
                                .filter = def->filter,
                                .enableSensorEvents = def->enableSensorEvents};
    const auto point = [&](int i) { return def->points[(i + def->count) % def->count]; };
    // One edge per segment, because in 3.1 each segment is a shape with its own contacts.
    for (int i = 0; i < def->count; ++i) {
        ::b2EdgeShape edge;
        edge.SetOneSided(toOld(point(i - 1)), toOld(point(i)), toOld(point(i + 1)),
                         toOld(point(i + 2)));
        addShape(bodyId, segmentDef,
                 b2ChainSegment{point(i - 1), {point(i), point(i + 1)}, point(i + 2)}, {&edge});
    }
}

b2ShapeType b2Shape_GetType(b2ShapeId shapeId) {
    return static_cast<b2ShapeType>(shapeOf(shapeId).geometry.index());
}

b2BodyId b2Shape_GetBody(b2ShapeId shapeId) {
    return shapeOf(shapeId).body->id;
}
void b2Shape_EnablePreSolveEvents(b2ShapeId shapeId, bool flag) {
    shapeOf(shapeId).def.enablePreSolveEvents = flag;
    tagFixtures(shapeOf(shapeId));
}
bool b2Shape_IsSensor(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.isSensor;
}
b2SurfaceMaterial b2Shape_GetSurfaceMaterial(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.material;
}
void b2Shape_SetSurfaceMaterial(b2ShapeId shapeId, b2SurfaceMaterial material) {
    Shape& shape = shapeOf(shapeId);
    shape.def.material = material;
    tagFixtures(shape);
    for (::b2Fixture* fixture : shape.fixtures()) {
        fixture->SetFriction(material.friction);
        fixture->SetRestitution(material.restitution);
    }
    // 2.4 mixes two materials only when it makes their contact.
    for (::b2ContactEdge* edge = shape.body->body->GetContactList(); edge != nullptr;
         edge = edge->next) {
        edge->contact->ResetFriction();
        edge->contact->ResetRestitution();
        edge->contact->SetTangentSpeed(0); // Pre-solve sets it again if there is one.
    }
}
float b2Shape_GetDensity(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.density;
}
b2Filter b2Shape_GetFilter(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.filter;
}
b2Circle b2Shape_GetCircle(b2ShapeId shapeId) {
    return std::get<b2Circle>(shapeOf(shapeId).geometry);
}
b2Capsule b2Shape_GetCapsule(b2ShapeId shapeId) {
    return std::get<b2Capsule>(shapeOf(shapeId).geometry);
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

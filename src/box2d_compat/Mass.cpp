#include "World.h"

namespace b2compat {
namespace {

b2MassData massOf(const ::b2Shape& shape, float density) {
    ::b2MassData mass{};
    shape.ComputeMass(&mass, density);
    return {mass.mass, toNew(mass.center), mass.I};
}

} // namespace

b2MassData b2ComputeCircleMass(const b2Circle* circle, float density) {
    return massOf(oldCircle(circle->center, circle->radius), density);
}

// A box, and one disc split between its ends.
b2MassData b2ComputeCapsuleMass(const b2Capsule* capsule, float density) {
    const float radius = capsule->radius;
    const float length = b2Distance(capsule->center1, capsule->center2);
    const float box = density * 2 * radius * length;
    const float disc = density * b2_pi * radius * radius;
    const float halfDiscCentroid = 4 * radius / (3 * b2_pi);
    const b2Vec2 center = 0.5F * (capsule->center1 + capsule->center2);
    return {box + disc, center,
            box * (4 * radius * radius + length * length) / 12 +
                disc * (radius * radius / 2 + length * length / 4 + length * halfDiscCentroid) +
                (box + disc) * b2LengthSquared(center)};
}

b2MassData b2ComputePolygonMass(const b2Polygon* polygon, float density) {
    ::b2PolygonShape old = oldPolygon(*polygon);
    // As 3.1 does, this weighs a rounded polygon as a sharp one whose corners lie further out.
    const float outwards = 1.412F * polygon->radius;
    for (int i = 0; i < polygon->count && outwards > 0; ++i) {
        const b2Vec2 before = polygon->normals[(i + polygon->count - 1) % polygon->count];
        old.m_vertices[i] += toOld(outwards * b2Normalize(before + polygon->normals[i]));
    }
    return massOf(old, density);
}

b2MassData b2Shape_GetMassData(b2ShapeId shapeId) {
    const Shape& shape = shapeOf(shapeId);
    if (const auto* circle = std::get_if<b2Circle>(&shape.geometry)) {
        return b2ComputeCircleMass(circle, shape.def.density);
    }
    if (const auto* capsule = std::get_if<b2Capsule>(&shape.geometry)) {
        return b2ComputeCapsuleMass(capsule, shape.def.density);
    }
    const auto* polygon = std::get_if<b2Polygon>(&shape.geometry);
    return polygon != nullptr ? b2ComputePolygonMass(polygon, shape.def.density) : b2MassData{};
}

void setMass(::b2Body& body, ::b2MassData mass) {
    if (mass.mass <=
        0) { // 2.4 would make it a kilogram. No fixture has a density, so this gives 0.
        if (body.GetMass() > 0) {
            body.ResetMassData();
        }
        return;
    }
    // 2.4 subtracts this, and aborts if rounding leaves nothing: a small shape far from the origin.
    const float ofTheCenter = mass.mass * mass.center.LengthSquared();
    if (mass.I > 0 && mass.I <= ofTheCenter) {
        mass.I = ofTheCenter * (1 + 2 * FLT_EPSILON);
    }
    body.SetMassData(&mass);
}

void updateMass(const Body& body) {
    if (body.body->GetType() != ::b2_dynamicBody) {
        return;
    }
    ::b2MassData total{0, {0, 0}, 0};
    for (const Shape* shape : body.shapes) {
        const b2MassData part = b2Shape_GetMassData(shape->id);
        total.mass += part.mass;
        total.center += part.mass * toOld(part.center);
        total.I += part.rotationalInertia;
    }
    if (total.mass > 0) {
        total.center *= 1 / total.mass;
    }
    setMass(*body.body, total);
}

void b2Body_ApplyMassFromShapes(b2BodyId bodyId) {
    updateMass(bodyOf(bodyId));
}

b2Vec2 b2Body_GetWorldCenterOfMass(b2BodyId bodyId) {
    return toNew(oldBody(bodyId).GetWorldCenter());
}
b2Vec2 b2Body_GetLocalCenterOfMass(b2BodyId bodyId) {
    return toNew(oldBody(bodyId).GetLocalCenter());
}
float b2Body_GetRotationalInertia(b2BodyId bodyId) {
    return b2Body_GetMassData(bodyId).rotationalInertia;
}

float b2Body_GetMass(b2BodyId bodyId) {
    return oldBody(bodyId).GetMass();
}
// 2.4 gives the inertia about the body's origin, and 3.1 about its centre of mass.
b2MassData b2Body_GetMassData(b2BodyId bodyId) {
    ::b2MassData data{};
    oldBody(bodyId).GetMassData(&data);
    return {data.mass, toNew(data.center), data.I - data.mass * data.center.LengthSquared()};
}

void b2Body_SetMassData(b2BodyId bodyId, b2MassData massData) {
    const ::b2Vec2 center = toOld(massData.center);
    const ::b2MassData data{massData.mass, center,
                            massData.rotationalInertia > 0
                                ? massData.rotationalInertia +
                                      massData.mass * center.LengthSquared()
                                : 0};
    ::b2Body& body = oldBody(bodyId);
    const ::b2Vec2 velocity = body.GetLinearVelocity();
    const bool centerMoves = center != body.GetLocalCenter();
    setMass(body, data);
    if (centerMoves) { // Here 3.1 keeps the velocity of the centre, and 2.4 that of the origin.
        body.SetLinearVelocity(velocity);
    }
}

} // namespace b2compat

#pragma once

// Box2D 3.1's geometry, which needs no world.

#include "compat_math.h"

#define B2_MAX_POLYGON_VERTICES 8

namespace b2compat {

struct b2Circle {
    b2Vec2 center;
    float radius;
};
struct b2Capsule {
    b2Vec2 center1, center2;
    float radius;
};
struct b2Polygon {
    b2Vec2 vertices[B2_MAX_POLYGON_VERTICES];
    b2Vec2 normals[B2_MAX_POLYGON_VERTICES];
    b2Vec2 centroid;
    float radius;
    int count;
};
struct b2Segment {
    b2Vec2 point1, point2;
};
struct b2ChainSegment {
    b2Vec2 ghost1;
    b2Segment segment;
    b2Vec2 ghost2;
};

struct b2Hull {
    b2Vec2 points[B2_MAX_POLYGON_VERTICES]; ///< Anticlockwise.
    int count;                              ///< 0 if the points gave no hull.
};

struct b2MassData {
    float mass;
    b2Vec2 center;           ///< In the body's frame.
    float rotationalInertia; ///< A body's is about that centre, and a shape's about the origin.
};

b2Hull b2ComputeHull(const b2Vec2* points, int count);
b2Polygon b2MakePolygon(const b2Hull* hull, float radius);
b2Polygon b2MakeOffsetPolygon(const b2Hull* hull, b2Vec2 position, b2Rot rotation);
b2Polygon b2MakeOffsetRoundedPolygon(const b2Hull* hull, b2Vec2 position, b2Rot rotation,
                                     float radius);
b2Polygon b2MakeSquare(float halfWidth);
b2Polygon b2MakeBox(float halfWidth, float halfHeight);
b2Polygon b2MakeRoundedBox(float halfWidth, float halfHeight, float radius);
b2Polygon b2MakeOffsetBox(float halfWidth, float halfHeight, b2Vec2 center, b2Rot rotation);
b2Polygon b2MakeOffsetRoundedBox(float halfWidth, float halfHeight, b2Vec2 center, b2Rot rotation,
                                 float radius);
b2Polygon b2TransformPolygon(b2Transform transform, const b2Polygon* polygon);

b2MassData b2ComputeCircleMass(const b2Circle* circle, float density);
b2MassData b2ComputeCapsuleMass(const b2Capsule* capsule, float density);
b2MassData b2ComputePolygonMass(const b2Polygon* polygon, float density);

} // namespace b2compat

#pragma once

// Box2D 3.1's types, with only the fields that the adapter serves, in 3.1's order.

#include "compat_geometry.h"
#include "compat_ids.h"

#define B2_DEFAULT_CATEGORY_BITS 1
#define B2_DEFAULT_MASK_BITS UINT64_MAX

namespace b2compat {

enum b2BodyType { b2_staticBody, b2_kinematicBody, b2_dynamicBody };
enum b2ShapeType {
    b2_circleShape,
    b2_capsuleShape,
    b2_segmentShape,
    b2_polygonShape,
    b2_chainSegmentShape
};

using b2FrictionCallback = float(float frictionA, int materialA, float frictionB, int materialB);
using b2RestitutionCallback = float(float restitutionA, int materialA, float restitutionB,
                                    int materialB);

using b2TaskCallback = void(int first, int end, std::uint32_t worker, void* taskContext);
using b2EnqueueTaskCallback = void*(b2TaskCallback* task, int items, int leastItems,
                                    void* taskContext, void* userContext);
using b2FinishTaskCallback = void(void* userTask, void* userContext);

struct b2WorldDef {
    b2Vec2 gravity{0, -10};
    float restitutionThreshold = 1;
    b2FrictionCallback* frictionCallback = nullptr;
    b2RestitutionCallback* restitutionCallback = nullptr;
    bool enableSleep = true;
    bool enableContinuous = true;
    // 2.4 steps on one thread, so it never has a task for these.
    int workerCount = 0;
    b2EnqueueTaskCallback* enqueueTask = nullptr;
    b2FinishTaskCallback* finishTask = nullptr;
    void* userTaskContext = nullptr;
    void* userData = nullptr;
};

struct b2Counters {
    int bodyCount;
    int shapeCount;
    int contactCount; ///< Pairs whose boxes overlap, touching or not.
    int jointCount;
};

struct b2BodyDef {
    b2BodyType type = b2_staticBody;
    b2Vec2 position{};
    b2Rot rotation{1, 0};
    b2Vec2 linearVelocity{};
    float angularVelocity = 0;
    float linearDamping = 0;
    float angularDamping = 0;
    float gravityScale = 1;
    const char* name = nullptr;
    void* userData = nullptr;
    bool enableSleep = true;
    bool isAwake = true;
    bool fixedRotation = false;
    bool isBullet = false;
    bool isEnabled = true;
    bool allowFastRotation = false; ///< 2.4 always allows it.
};

struct b2Filter {
    std::uint64_t categoryBits = B2_DEFAULT_CATEGORY_BITS;
    std::uint64_t maskBits = B2_DEFAULT_MASK_BITS;
    int groupIndex =
        0; ///< Shapes that share one always collide if it is positive, and never if negative.
};
struct b2QueryFilter {
    std::uint64_t categoryBits = B2_DEFAULT_CATEGORY_BITS;
    std::uint64_t maskBits = B2_DEFAULT_MASK_BITS;
};

struct b2SurfaceMaterial {
    float friction = 0.6F;
    float restitution = 0;
    float tangentSpeed = 0;
    int userMaterialId = 0;
};

struct b2ShapeDef {
    void* userData = nullptr;
    b2SurfaceMaterial material;
    float density = 1;
    b2Filter filter;
    bool isSensor = false;
    bool enableSensorEvents = false;
    bool enableContactEvents = false;
    bool enablePreSolveEvents = false;
    bool updateBodyMass = true;
};

struct b2ChainDef {
    void* userData = nullptr;
    const b2Vec2* points = nullptr;
    int count = 0;
    const b2SurfaceMaterial* materials = nullptr;
    int materialCount = 1; ///< 1, or one for each point.
    b2Filter filter;
    bool isLoop = false; ///< If not, the first and the last point only smooth the ends.
    bool enableSensorEvents = false;
};

struct b2ManifoldPoint {
    b2Vec2 point;
    b2Vec2 anchorA, anchorB; ///< From each body's centre of mass.
    float separation;
    float normalImpulse, tangentImpulse; ///< What B got in the last substep.
};
struct b2Manifold {
    b2Vec2 normal; ///< From shape A to shape B.
    b2ManifoldPoint points[2];
    int pointCount;
};
struct b2ContactData {
    b2ShapeId shapeIdA, shapeIdB;
    b2Manifold manifold;
};

struct b2ContactBeginTouchEvent {
    b2ShapeId shapeIdA, shapeIdB;
    b2Manifold manifold;
};
struct b2ContactEndTouchEvent {
    b2ShapeId shapeIdA, shapeIdB;
};
struct b2ContactEvents {
    b2ContactBeginTouchEvent* beginEvents;
    b2ContactEndTouchEvent* endEvents;
    int beginCount, endCount;
};

struct b2SensorBeginTouchEvent {
    b2ShapeId sensorShapeId, visitorShapeId;
};
struct b2SensorEndTouchEvent {
    b2ShapeId sensorShapeId, visitorShapeId;
};
struct b2SensorEvents {
    b2SensorBeginTouchEvent* beginEvents;
    b2SensorEndTouchEvent* endEvents;
    int beginCount, endCount;
};

struct b2BodyMoveEvent {
    b2Transform transform;
    b2BodyId bodyId;
    void* userData;
};
struct b2BodyEvents {
    b2BodyMoveEvent* moveEvents;
    int moveCount;
};

struct b2RayResult {
    b2ShapeId shapeId;
    b2Vec2 point;
    b2Vec2 normal;
    float fraction;
    bool hit;
};

using b2PreSolveFcn = bool(b2ShapeId shapeIdA, b2ShapeId shapeIdB, b2Manifold* manifold,
                           void* context);
using b2OverlapResultFcn = bool(b2ShapeId shapeId, void* context);
using b2CastResultFcn = float(b2ShapeId shapeId, b2Vec2 point, b2Vec2 normal, float fraction,
                              void* context);

} // namespace b2compat

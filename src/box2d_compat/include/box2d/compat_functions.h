#pragma once

// The Box2D 3.1 calls on worlds, bodies and shapes. tests/box2d states what each must do, and
// docs/box2d.md lists what is left out.

#include "compat_types.h"

namespace b2compat {

inline b2WorldDef b2DefaultWorldDef() {
    return {};
}
inline b2BodyDef b2DefaultBodyDef() {
    return {};
}
inline b2ShapeDef b2DefaultShapeDef() {
    return {};
}
inline b2ChainDef b2DefaultChainDef() {
    return {};
}
inline b2SurfaceMaterial b2DefaultSurfaceMaterial() {
    return {};
}
inline b2QueryFilter b2DefaultQueryFilter() {
    return {};
}
inline b2Filter b2DefaultFilter() {
    return {};
}

b2WorldId b2CreateWorld(const b2WorldDef* def);
void b2DestroyWorld(b2WorldId worldId);
bool b2World_IsValid(b2WorldId worldId);
void b2World_Step(b2WorldId worldId, float timeStep, int subStepCount);
b2BodyEvents b2World_GetBodyEvents(b2WorldId worldId);
b2ContactEvents b2World_GetContactEvents(b2WorldId worldId);
b2SensorEvents b2World_GetSensorEvents(b2WorldId worldId);
b2Counters b2World_GetCounters(b2WorldId worldId);
b2Vec2 b2World_GetGravity(b2WorldId worldId);
void b2World_SetGravity(b2WorldId worldId, b2Vec2 gravity);
void b2World_SetPreSolveCallback(b2WorldId worldId, b2PreSolveFcn* callback, void* context);
void b2World_EnableSleeping(b2WorldId worldId, bool flag);
bool b2World_IsSleepingEnabled(b2WorldId worldId);
void b2World_EnableContinuous(b2WorldId worldId, bool flag);
bool b2World_IsContinuousEnabled(b2WorldId worldId);
void b2World_SetUserData(b2WorldId worldId, void* userData);
void* b2World_GetUserData(b2WorldId worldId);
void b2World_OverlapAABB(b2WorldId worldId, b2AABB area, b2QueryFilter filter,
                         b2OverlapResultFcn* callback, void* context);
void b2World_CastRay(b2WorldId worldId, b2Vec2 origin, b2Vec2 translation, b2QueryFilter filter,
                     b2CastResultFcn* callback, void* context);
b2RayResult b2World_CastRayClosest(b2WorldId worldId, b2Vec2 origin, b2Vec2 translation,
                                   b2QueryFilter filter);

b2BodyId b2CreateBody(b2WorldId worldId, const b2BodyDef* def);
void b2DestroyBody(b2BodyId bodyId);
bool b2Body_IsValid(b2BodyId bodyId);
b2WorldId b2Body_GetWorld(b2BodyId bodyId);
void b2Body_SetName(b2BodyId bodyId, const char* name);
const char* b2Body_GetName(b2BodyId bodyId);
void b2Body_SetUserData(b2BodyId bodyId, void* userData);
void* b2Body_GetUserData(b2BodyId bodyId);
b2BodyType b2Body_GetType(b2BodyId bodyId);
void b2Body_SetType(b2BodyId bodyId, b2BodyType type);
void b2Body_SetFixedRotation(b2BodyId bodyId, bool flag);
bool b2Body_IsFixedRotation(b2BodyId bodyId);
void b2Body_SetLinearDamping(b2BodyId bodyId, float damping);
float b2Body_GetLinearDamping(b2BodyId bodyId);
void b2Body_SetAngularDamping(b2BodyId bodyId, float damping);
float b2Body_GetAngularDamping(b2BodyId bodyId);
float b2Body_GetGravityScale(b2BodyId bodyId);
void b2Body_SetGravityScale(b2BodyId bodyId, float scale);
void b2Body_SetBullet(b2BodyId bodyId, bool flag);
bool b2Body_IsBullet(b2BodyId bodyId);
bool b2Body_IsAwake(b2BodyId bodyId);
void b2Body_SetAwake(b2BodyId bodyId, bool awake);
void b2Body_EnableSleep(b2BodyId bodyId, bool enableSleep);
bool b2Body_IsSleepEnabled(b2BodyId bodyId);
bool b2Body_IsEnabled(b2BodyId bodyId);
void b2Body_Disable(b2BodyId bodyId);
void b2Body_Enable(b2BodyId bodyId);
int b2Body_GetShapeCount(b2BodyId bodyId);
int b2Body_GetShapes(b2BodyId bodyId, b2ShapeId* shapes, int capacity);
void b2Body_EnableContactEvents(b2BodyId bodyId, bool flag);
b2AABB b2Body_ComputeAABB(b2BodyId bodyId);
int b2Body_GetJointCount(b2BodyId bodyId);
int b2Body_GetJoints(b2BodyId bodyId, b2JointId* joints, int capacity);
int b2Body_GetContactCapacity(b2BodyId bodyId);
int b2Body_GetContactData(b2BodyId bodyId, b2ContactData* contacts, int capacity);
b2Transform b2Body_GetTransform(b2BodyId bodyId);
void b2Body_SetTransform(b2BodyId bodyId, b2Vec2 position, b2Rot rotation);
b2Vec2 b2Body_GetPosition(b2BodyId bodyId);
b2Rot b2Body_GetRotation(b2BodyId bodyId);
b2Vec2 b2Body_GetWorldPoint(b2BodyId bodyId, b2Vec2 point);
b2Vec2 b2Body_GetWorldVector(b2BodyId bodyId, b2Vec2 vector);
b2Vec2 b2Body_GetLocalPoint(b2BodyId bodyId, b2Vec2 point);
b2Vec2 b2Body_GetLocalVector(b2BodyId bodyId, b2Vec2 vector);
b2Vec2 b2Body_GetLinearVelocity(b2BodyId bodyId);
void b2Body_SetLinearVelocity(b2BodyId bodyId, b2Vec2 velocity);
float b2Body_GetAngularVelocity(b2BodyId bodyId);
void b2Body_SetAngularVelocity(b2BodyId bodyId, float velocity);
void b2Body_SetTargetTransform(b2BodyId bodyId, b2Transform target, float timeStep);
b2Vec2 b2Body_GetLocalPointVelocity(b2BodyId bodyId, b2Vec2 point);
b2Vec2 b2Body_GetWorldPointVelocity(b2BodyId bodyId, b2Vec2 point);
void b2Body_ApplyForceToCenter(b2BodyId bodyId, b2Vec2 force, bool wake);
void b2Body_ApplyLinearImpulseToCenter(b2BodyId bodyId, b2Vec2 impulse, bool wake);
void b2Body_ApplyForce(b2BodyId bodyId, b2Vec2 force, b2Vec2 point, bool wake);
void b2Body_ApplyTorque(b2BodyId bodyId, float torque, bool wake);
void b2Body_ApplyLinearImpulse(b2BodyId bodyId, b2Vec2 impulse, b2Vec2 point, bool wake);
void b2Body_ApplyAngularImpulse(b2BodyId bodyId, float impulse, bool wake);
void b2Body_ApplyMassFromShapes(b2BodyId bodyId);
b2Vec2 b2Body_GetWorldCenterOfMass(b2BodyId bodyId);
b2Vec2 b2Body_GetLocalCenterOfMass(b2BodyId bodyId);
float b2Body_GetRotationalInertia(b2BodyId bodyId);
float b2Body_GetMass(b2BodyId bodyId);
b2MassData b2Body_GetMassData(b2BodyId bodyId);
void b2Body_SetMassData(b2BodyId bodyId, b2MassData massData);

b2ShapeId b2CreateCircleShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Circle* circle);
b2ShapeId b2CreateCapsuleShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Capsule* capsule);
b2ShapeId b2CreateSegmentShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Segment* segment);
b2ShapeId b2CreatePolygonShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Polygon* polygon);
void b2DestroyShape(b2ShapeId shapeId, bool updateBodyMass);
bool b2Shape_IsValid(b2ShapeId shapeId);
b2MassData b2Shape_GetMassData(b2ShapeId shapeId);
b2ShapeType b2Shape_GetType(b2ShapeId shapeId);
void b2Shape_SetCircle(b2ShapeId shapeId, const b2Circle* circle);
void b2Shape_SetCapsule(b2ShapeId shapeId, const b2Capsule* capsule);
void b2Shape_SetSegment(b2ShapeId shapeId, const b2Segment* segment);
void b2Shape_SetPolygon(b2ShapeId shapeId, const b2Polygon* polygon);
b2Circle b2Shape_GetCircle(b2ShapeId shapeId);
b2Capsule b2Shape_GetCapsule(b2ShapeId shapeId);
b2Segment b2Shape_GetSegment(b2ShapeId shapeId);
b2Polygon b2Shape_GetPolygon(b2ShapeId shapeId);
b2ChainSegment b2Shape_GetChainSegment(b2ShapeId shapeId);
b2AABB b2Shape_GetAABB(b2ShapeId shapeId);
b2BodyId b2Shape_GetBody(b2ShapeId shapeId);
b2WorldId b2Shape_GetWorld(b2ShapeId shapeId);
void b2Shape_SetUserData(b2ShapeId shapeId, void* userData);
void* b2Shape_GetUserData(b2ShapeId shapeId);
void b2Shape_SetDensity(b2ShapeId shapeId, float density, bool updateBodyMass);
float b2Shape_GetDensity(b2ShapeId shapeId);
void b2Shape_SetSurfaceMaterial(b2ShapeId shapeId, b2SurfaceMaterial material);
b2SurfaceMaterial b2Shape_GetSurfaceMaterial(b2ShapeId shapeId);
void b2Shape_SetFriction(b2ShapeId shapeId, float friction);
float b2Shape_GetFriction(b2ShapeId shapeId);
void b2Shape_SetRestitution(b2ShapeId shapeId, float restitution);
float b2Shape_GetRestitution(b2ShapeId shapeId);
void b2Shape_SetMaterial(b2ShapeId shapeId, int userMaterialId);
int b2Shape_GetMaterial(b2ShapeId shapeId);
void b2Shape_SetFilter(b2ShapeId shapeId, b2Filter filter);
b2Filter b2Shape_GetFilter(b2ShapeId shapeId);
void b2Shape_EnableContactEvents(b2ShapeId shapeId, bool flag);
bool b2Shape_AreContactEventsEnabled(b2ShapeId shapeId);
void b2Shape_EnablePreSolveEvents(b2ShapeId shapeId, bool flag);
bool b2Shape_ArePreSolveEventsEnabled(b2ShapeId shapeId);
void b2Shape_EnableSensorEvents(b2ShapeId shapeId, bool flag);
bool b2Shape_AreSensorEventsEnabled(b2ShapeId shapeId);
bool b2Shape_IsSensor(b2ShapeId shapeId);
int b2Shape_GetSensorCapacity(b2ShapeId shapeId);
int b2Shape_GetSensorOverlaps(b2ShapeId shapeId, b2ShapeId* overlaps, int capacity);
b2ChainId b2Shape_GetParentChain(b2ShapeId shapeId);
bool b2Shape_TestPoint(b2ShapeId shapeId, b2Vec2 point);

b2ChainId b2CreateChain(b2BodyId bodyId, const b2ChainDef* def);
void b2DestroyChain(b2ChainId chainId);
bool b2Chain_IsValid(b2ChainId chainId);
b2WorldId b2Chain_GetWorld(b2ChainId chainId);
int b2Chain_GetSegmentCount(b2ChainId chainId);
int b2Chain_GetSegments(b2ChainId chainId, b2ShapeId* segments, int capacity);
void b2Chain_SetFriction(b2ChainId chainId, float friction);
float b2Chain_GetFriction(b2ChainId chainId);
void b2Chain_SetRestitution(b2ChainId chainId, float restitution);
float b2Chain_GetRestitution(b2ChainId chainId);
void b2Chain_SetMaterial(b2ChainId chainId, int userMaterialId);
int b2Chain_GetMaterial(b2ChainId chainId);

} // namespace b2compat

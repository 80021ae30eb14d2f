#pragma once

// The Box2D 3.1 calls that the game makes. tests/box2d states what each must do.
// Where the game ignores a result, the function here returns none.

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
void b2World_OverlapAABB(b2WorldId worldId, b2AABB area, b2QueryFilter filter,
                         b2OverlapResultFcn* callback, void* context);
void b2World_CastRay(b2WorldId worldId, b2Vec2 origin, b2Vec2 translation, b2QueryFilter filter,
                     b2CastResultFcn* callback, void* context);

b2BodyId b2CreateBody(b2WorldId worldId, const b2BodyDef* def);
void b2DestroyBody(b2BodyId bodyId);
bool b2Body_IsValid(b2BodyId bodyId);
void* b2Body_GetUserData(b2BodyId bodyId);
b2BodyType b2Body_GetType(b2BodyId bodyId);
void b2Body_SetType(b2BodyId bodyId, b2BodyType type);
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
b2Vec2 b2Body_GetWorldPointVelocity(b2BodyId bodyId, b2Vec2 point);
void b2Body_ApplyForceToCenter(b2BodyId bodyId, b2Vec2 force, bool wake);
void b2Body_ApplyLinearImpulseToCenter(b2BodyId bodyId, b2Vec2 impulse, bool wake);
b2Vec2 b2Body_GetWorldCenterOfMass(b2BodyId bodyId);
b2Vec2 b2Body_GetLocalCenterOfMass(b2BodyId bodyId);
float b2Body_GetRotationalInertia(b2BodyId bodyId);
float b2Body_GetMass(b2BodyId bodyId);
b2MassData b2Body_GetMassData(b2BodyId bodyId);
void b2Body_SetMassData(b2BodyId bodyId, b2MassData massData);
float b2Body_GetGravityScale(b2BodyId bodyId);
void b2Body_SetGravityScale(b2BodyId bodyId, float scale);
void b2Body_SetBullet(b2BodyId bodyId, bool flag);
bool b2Body_IsAwake(b2BodyId bodyId);
void b2Body_SetAwake(b2BodyId bodyId, bool awake);
void b2Body_EnableSleep(b2BodyId bodyId, bool enableSleep);
bool b2Body_IsEnabled(b2BodyId bodyId);
void b2Body_Enable(b2BodyId bodyId);
void b2Body_Disable(b2BodyId bodyId);
int b2Body_GetShapeCount(b2BodyId bodyId);
int b2Body_GetShapes(b2BodyId bodyId, b2ShapeId* shapes, int capacity);
int b2Body_GetContactCapacity(b2BodyId bodyId);
int b2Body_GetContactData(b2BodyId bodyId, b2ContactData* contacts, int capacity);

b2ShapeId b2CreateCircleShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Circle* circle);
b2ShapeId b2CreateCapsuleShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Capsule* capsule);
b2ShapeId b2CreatePolygonShape(b2BodyId bodyId, const b2ShapeDef* def, const b2Polygon* polygon);
void b2CreateChain(b2BodyId bodyId, const b2ChainDef* def);
bool b2Shape_IsValid(b2ShapeId shapeId);
b2ShapeType b2Shape_GetType(b2ShapeId shapeId);
b2BodyId b2Shape_GetBody(b2ShapeId shapeId);
bool b2Shape_IsSensor(b2ShapeId shapeId);
void b2Shape_EnablePreSolveEvents(b2ShapeId shapeId, bool flag);
b2Circle b2Shape_GetCircle(b2ShapeId shapeId);
b2Capsule b2Shape_GetCapsule(b2ShapeId shapeId);
b2Polygon b2Shape_GetPolygon(b2ShapeId shapeId);
b2ChainSegment b2Shape_GetChainSegment(b2ShapeId shapeId);
b2SurfaceMaterial b2Shape_GetSurfaceMaterial(b2ShapeId shapeId);
void b2Shape_SetSurfaceMaterial(b2ShapeId shapeId, b2SurfaceMaterial material);
float b2Shape_GetDensity(b2ShapeId shapeId);
b2Filter b2Shape_GetFilter(b2ShapeId shapeId);
b2AABB b2Shape_GetAABB(b2ShapeId shapeId);

} // namespace b2compat

#include "World.h"

#include <algorithm>

namespace b2compat {
namespace {

::b2Body& old(b2BodyId id) {
    return *bodyOf(id).body;
}

} // namespace

b2BodyId b2CreateBody(b2WorldId worldId, const b2BodyDef* def) {
    ::b2BodyDef oldDef;
    oldDef.type = static_cast<::b2BodyType>(def->type);
    oldDef.position = toOld(def->position);
    oldDef.angle = b2Rot_GetAngle(def->rotation);
    oldDef.linearVelocity = toOld(def->linearVelocity);
    oldDef.angularVelocity = def->angularVelocity;
    oldDef.linearDamping = def->linearDamping;
    oldDef.angularDamping = def->angularDamping;
    oldDef.gravityScale = def->gravityScale;
    oldDef.allowSleep = def->enableSleep;
    oldDef.fixedRotation = def->fixedRotation;
    oldDef.bullet = def->isBullet;

    World& world = worldOf(worldId);
    Body& body = world.bodies.add(static_cast<std::uint16_t>(worldId.index1 - 1));
    oldDef.userData.pointer = reinterpret_cast<std::uintptr_t>(&body);
    body.body = world.engine.CreateBody(&oldDef);
    body.userData = def->userData;
    return body.id;
}

void b2DestroyBody(b2BodyId bodyId) {
    Body& body = bodyOf(bodyId);
    World& world = *findWorld(bodyId.world0);
    // Destroying a shape searches all that are new since the last step, so taking down a large
    // world that was never stepped would be quadratic.
    if (constexpr std::uint32_t many = 5000; world.shapesMade - world.shapesPaired > many) {
        const_cast<::b2ContactManager&>(world.engine.GetContactManager()).FindNewContacts();
        world.shapesPaired = world.shapesMade;
    }
    for (::b2JointEdge* edge = body.body->GetJointList(); edge != nullptr; edge = edge->next) {
        world.joints.remove(jointOf(*edge->joint));
    }
    world.engine.DestroyBody(body.body); // First: the ends that it reports read the shapes.
    for (Shape* shape : body.shapes) {
        world.sensors.forget(*shape);
        world.shapes.remove(*shape);
    }
    world.bodies.remove(body);
}

void* b2Body_GetUserData(b2BodyId bodyId) {
    return bodyOf(bodyId).userData;
}

b2BodyType b2Body_GetType(b2BodyId bodyId) {
    return static_cast<b2BodyType>(old(bodyId).GetType());
}

void b2Body_SetType(b2BodyId bodyId, b2BodyType type) {
    old(bodyId).SetType(static_cast<::b2BodyType>(type));
    updateMass(bodyOf(bodyId));
}

b2Transform b2Body_GetTransform(b2BodyId bodyId) {
    const ::b2Transform& transform = old(bodyId).GetTransform();
    return {toNew(transform.p), {.c = transform.q.c, .s = transform.q.s}};
}

void b2Body_SetTransform(b2BodyId bodyId, b2Vec2 position, b2Rot rotation) {
    old(bodyId).SetTransform(toOld(position), b2Rot_GetAngle(rotation));
}

b2Vec2 b2Body_GetPosition(b2BodyId bodyId) {
    return toNew(old(bodyId).GetPosition());
}
b2Rot b2Body_GetRotation(b2BodyId bodyId) {
    return b2Body_GetTransform(bodyId).q;
}
b2Vec2 b2Body_GetWorldPoint(b2BodyId bodyId, b2Vec2 point) {
    return toNew(old(bodyId).GetWorldPoint(toOld(point)));
}
b2Vec2 b2Body_GetWorldVector(b2BodyId bodyId, b2Vec2 vector) {
    return toNew(old(bodyId).GetWorldVector(toOld(vector)));
}
b2Vec2 b2Body_GetLocalPoint(b2BodyId bodyId, b2Vec2 point) {
    return toNew(old(bodyId).GetLocalPoint(toOld(point)));
}
b2Vec2 b2Body_GetLocalVector(b2BodyId bodyId, b2Vec2 vector) {
    return toNew(old(bodyId).GetLocalVector(toOld(vector)));
}

b2Vec2 b2Body_GetLinearVelocity(b2BodyId bodyId) {
    return toNew(old(bodyId).GetLinearVelocity());
}

void b2Body_SetLinearVelocity(b2BodyId bodyId, b2Vec2 velocity) {
    old(bodyId).SetLinearVelocity(toOld(velocity));
}

float b2Body_GetAngularVelocity(b2BodyId bodyId) {
    return old(bodyId).GetAngularVelocity();
}

void b2Body_SetAngularVelocity(b2BodyId bodyId, float velocity) {
    old(bodyId).SetAngularVelocity(velocity);
}

b2Vec2 b2Body_GetWorldPointVelocity(b2BodyId bodyId, b2Vec2 point) {
    return toNew(old(bodyId).GetLinearVelocityFromWorldPoint(toOld(point)));
}

void b2Body_ApplyForceToCenter(b2BodyId bodyId, b2Vec2 force, bool wake) {
    old(bodyId).ApplyForceToCenter(toOld(force), wake);
}

void b2Body_ApplyLinearImpulseToCenter(b2BodyId bodyId, b2Vec2 impulse, bool wake) {
    old(bodyId).ApplyLinearImpulseToCenter(toOld(impulse), wake);
}

b2Vec2 b2Body_GetWorldCenterOfMass(b2BodyId bodyId) {
    return toNew(old(bodyId).GetWorldCenter());
}
b2Vec2 b2Body_GetLocalCenterOfMass(b2BodyId bodyId) {
    return toNew(old(bodyId).GetLocalCenter());
}
float b2Body_GetRotationalInertia(b2BodyId bodyId) {
    return b2Body_GetMassData(bodyId).rotationalInertia;
}

float b2Body_GetMass(b2BodyId bodyId) {
    return old(bodyId).GetMass();
}
// 2.4 gives the inertia about the body's origin, and 3.1 about its centre of mass.
b2MassData b2Body_GetMassData(b2BodyId bodyId) {
    ::b2MassData data{};
    old(bodyId).GetMassData(&data);
    return {data.mass, toNew(data.center), data.I - data.mass * data.center.LengthSquared()};
}

void b2Body_SetMassData(b2BodyId bodyId, b2MassData massData) {
    const ::b2Vec2 center = toOld(massData.center);
    const ::b2MassData data{massData.mass, center,
                            massData.rotationalInertia > 0
                                ? massData.rotationalInertia +
                                      massData.mass * center.LengthSquared()
                                : 0};
    setMass(old(bodyId), data);
}

float b2Body_GetGravityScale(b2BodyId bodyId) {
    return old(bodyId).GetGravityScale();
}
void b2Body_SetGravityScale(b2BodyId bodyId, float scale) {
    old(bodyId).SetGravityScale(scale);
}
void b2Body_SetBullet(b2BodyId bodyId, bool flag) {
    old(bodyId).SetBullet(flag);
}
bool b2Body_IsAwake(b2BodyId bodyId) {
    return old(bodyId).IsAwake() && old(bodyId).IsEnabled();
}
void b2Body_SetAwake(b2BodyId bodyId, bool awake) {
    old(bodyId).SetAwake(awake);
}
void b2Body_EnableSleep(b2BodyId bodyId, bool enableSleep) {
    old(bodyId).SetSleepingAllowed(enableSleep);
}
bool b2Body_IsEnabled(b2BodyId bodyId) {
    return old(bodyId).IsEnabled();
}
void b2Body_Disable(b2BodyId bodyId) {
    old(bodyId).SetEnabled(false);
}

void b2Body_Enable(b2BodyId bodyId) {
    old(bodyId).SetEnabled(true);
    old(bodyId).SetAwake(true);
}

int b2Body_GetShapeCount(b2BodyId bodyId) {
    return static_cast<int>(bodyOf(bodyId).shapes.size());
}

int b2Body_GetShapes(b2BodyId bodyId, b2ShapeId* shapes, int capacity) {
    const int count = std::min(capacity, b2Body_GetShapeCount(bodyId));
    std::transform(bodyOf(bodyId).shapes.rbegin(), bodyOf(bodyId).shapes.rbegin() + count, shapes,
                   [](const Shape* shape) { return shape->id; });
    return count;
}

int b2Body_GetContactCapacity(b2BodyId bodyId) {
    int count = 0;
    for (const ::b2ContactEdge* edge = old(bodyId).GetContactList(); edge != nullptr;
         edge = edge->next) {
        ++count;
    }
    return count;
}

int b2Body_GetContactData(b2BodyId bodyId, b2ContactData* contacts, int capacity) {
    ::b2Body& body = old(bodyId);
    return findWorld(bodyId.world0)
        ->contacts.liveContacts(body, {contacts, static_cast<std::size_t>(capacity)});
}

} // namespace b2compat

#include "World.h"

#include <algorithm>

namespace b2compat {
namespace {

/// 3.1 puts a whole island to sleep. In 2.4 a neighbour that stayed awake would wake the body.
void putIslandToSleep(::b2Body& first) {
    std::vector<::b2Body*> asleep;
    const auto reach = [&](::b2Body* body) {
        if (body->IsAwake()) {
            body->SetAwake(false);
            asleep.push_back(body);
        }
    };
    reach(&first);
    while (!asleep.empty()) {
        ::b2Body* body = asleep.back();
        asleep.pop_back();
        for (::b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
            if (edge->contact->IsTouching() && edge->contact->IsEnabled()) {
                reach(edge->other);
            }
        }
        for (::b2JointEdge* edge = body->GetJointList(); edge != nullptr; edge = edge->next) {
            reach(edge->other);
        }
    }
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
    oldDef.awake = def->isAwake || !def->enableSleep;
    oldDef.enabled = def->isEnabled;
    oldDef.fixedRotation = def->fixedRotation;
    oldDef.bullet = def->isBullet;

    World& world = worldOf(worldId);
    Body& body = world.bodies.add(static_cast<std::uint16_t>(worldId.index1 - 1));
    oldDef.userData.pointer = reinterpret_cast<std::uintptr_t>(&body);
    body.body = world.engine.CreateBody(&oldDef);
    body.userData = def->userData;
    b2Body_SetName(body.id, def->name);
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
    for (const b2ChainId chain : body.chains) {
        world.chains.remove(chainOf(chain));
    }
    world.bodies.remove(body);
}

b2WorldId b2Body_GetWorld(b2BodyId bodyId) {
    return worldIdAt(bodyOf(bodyId).id.world0);
}

void b2Body_SetName(b2BodyId bodyId, const char* name) {
    constexpr std::size_t longest = 31; // As in 3.1.
    bodyOf(bodyId).name = std::string_view(name != nullptr ? name : "").substr(0, longest);
}
const char* b2Body_GetName(b2BodyId bodyId) {
    return bodyOf(bodyId).name.c_str();
}

void b2Body_SetUserData(b2BodyId bodyId, void* userData) {
    bodyOf(bodyId).userData = userData;
}
void* b2Body_GetUserData(b2BodyId bodyId) {
    return bodyOf(bodyId).userData;
}

b2BodyType b2Body_GetType(b2BodyId bodyId) {
    return static_cast<b2BodyType>(oldBody(bodyId).GetType());
}

void b2Body_SetType(b2BodyId bodyId, b2BodyType type) {
    oldBody(bodyId).SetType(static_cast<::b2BodyType>(type));
    updateMass(bodyOf(bodyId));
}

void b2Body_SetFixedRotation(b2BodyId bodyId, bool flag) {
    if (flag != b2Body_IsFixedRotation(bodyId)) {
        oldBody(bodyId).SetFixedRotation(flag);
        updateMass(bodyOf(bodyId));
    }
}
bool b2Body_IsFixedRotation(b2BodyId bodyId) {
    return oldBody(bodyId).IsFixedRotation();
}

void b2Body_SetLinearDamping(b2BodyId bodyId, float damping) {
    oldBody(bodyId).SetLinearDamping(damping);
}
float b2Body_GetLinearDamping(b2BodyId bodyId) {
    return oldBody(bodyId).GetLinearDamping();
}
void b2Body_SetAngularDamping(b2BodyId bodyId, float damping) {
    oldBody(bodyId).SetAngularDamping(damping);
}
float b2Body_GetAngularDamping(b2BodyId bodyId) {
    return oldBody(bodyId).GetAngularDamping();
}
float b2Body_GetGravityScale(b2BodyId bodyId) {
    return oldBody(bodyId).GetGravityScale();
}
void b2Body_SetGravityScale(b2BodyId bodyId, float scale) {
    oldBody(bodyId).SetGravityScale(scale);
}
void b2Body_SetBullet(b2BodyId bodyId, bool flag) {
    oldBody(bodyId).SetBullet(flag);
}
bool b2Body_IsBullet(b2BodyId bodyId) {
    return oldBody(bodyId).IsBullet();
}
bool b2Body_IsAwake(b2BodyId bodyId) {
    return oldBody(bodyId).IsAwake() && oldBody(bodyId).IsEnabled();
}
void b2Body_SetAwake(b2BodyId bodyId, bool awake) {
    if (awake) {
        oldBody(bodyId).SetAwake(true);
    } else {
        putIslandToSleep(oldBody(bodyId));
    }
}
void b2Body_EnableSleep(b2BodyId bodyId, bool enableSleep) {
    oldBody(bodyId).SetSleepingAllowed(enableSleep);
}
bool b2Body_IsSleepEnabled(b2BodyId bodyId) {
    return oldBody(bodyId).IsSleepingAllowed();
}
bool b2Body_IsEnabled(b2BodyId bodyId) {
    return oldBody(bodyId).IsEnabled();
}
void b2Body_Disable(b2BodyId bodyId) {
    oldBody(bodyId).SetEnabled(false);
}

void b2Body_Enable(b2BodyId bodyId) {
    oldBody(bodyId).SetEnabled(true);
    oldBody(bodyId).SetAwake(true);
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

void b2Body_EnableContactEvents(b2BodyId bodyId, bool flag) {
    for (Shape* shape : bodyOf(bodyId).shapes) {
        shape->def.enableContactEvents = flag;
    }
}

b2AABB b2Body_ComputeAABB(b2BodyId bodyId) {
    const std::vector<Shape*>& shapes = bodyOf(bodyId).shapes;
    if (shapes.empty()) {
        return {b2Body_GetPosition(bodyId), b2Body_GetPosition(bodyId)};
    }
    b2AABB bounds = b2Shape_GetAABB(shapes.front()->id);
    for (const Shape* shape : shapes) {
        bounds = b2AABB_Union(bounds, b2Shape_GetAABB(shape->id));
    }
    return bounds;
}

int b2Body_GetJointCount(b2BodyId bodyId) {
    int count = 0;
    for (const ::b2JointEdge* edge = oldBody(bodyId).GetJointList(); edge != nullptr;
         edge = edge->next) {
        ++count;
    }
    return count;
}

int b2Body_GetJoints(b2BodyId bodyId, b2JointId* joints, int capacity) {
    int count = 0;
    for (::b2JointEdge* edge = oldBody(bodyId).GetJointList(); edge != nullptr && count < capacity;
         edge = edge->next) {
        joints[count++] = jointOf(*edge->joint).id;
    }
    return count;
}

int b2Body_GetContactCapacity(b2BodyId bodyId) {
    int count = 0;
    for (const ::b2ContactEdge* edge = oldBody(bodyId).GetContactList(); edge != nullptr;
         edge = edge->next) {
        ++count;
    }
    return count;
}

int b2Body_GetContactData(b2BodyId bodyId, b2ContactData* contacts, int capacity) {
    ::b2Body& body = oldBody(bodyId);
    return findWorld(bodyId.world0)
        ->contacts.liveContacts(body, {contacts, static_cast<std::size_t>(capacity)});
}

} // namespace b2compat

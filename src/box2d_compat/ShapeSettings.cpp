#include "World.h"

#include <algorithm>
#include <utility>

namespace b2compat {

b2BodyId b2Shape_GetBody(b2ShapeId shapeId) {
    return shapeOf(shapeId).body->id;
}
b2WorldId b2Shape_GetWorld(b2ShapeId shapeId) {
    return worldIdAt(shapeOf(shapeId).id.world0);
}
void b2Shape_SetUserData(b2ShapeId shapeId, void* userData) {
    shapeOf(shapeId).def.userData = userData;
}
void* b2Shape_GetUserData(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.userData;
}

void b2Shape_SetDensity(b2ShapeId shapeId, float density, bool updateBodyMass) {
    Shape& shape = shapeOf(shapeId);
    if (std::exchange(shape.def.density, density) != density && updateBodyMass) {
        updateMass(*shape.body);
    }
}
float b2Shape_GetDensity(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.density;
}

void b2Shape_SetSurfaceMaterial(b2ShapeId shapeId, b2SurfaceMaterial material) {
    Shape& shape = shapeOf(shapeId);
    shape.def.material = material;
    tagFixtures(shape);
    for (::b2Fixture* fixture : shape.fixtures()) {
        fixture->SetFriction(material.friction);
        fixture->SetRestitution(material.restitution);
    }
    for (::b2ContactEdge* edge = shape.body->body->GetContactList(); edge != nullptr;
         edge = edge->next) {
        findWorld(shapeId.world0)->contacts.mixAgain(edge->contact);
    }
}
b2SurfaceMaterial b2Shape_GetSurfaceMaterial(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.material;
}

void b2Shape_SetFriction(b2ShapeId shapeId, float friction) {
    b2SurfaceMaterial material = b2Shape_GetSurfaceMaterial(shapeId);
    material.friction = friction;
    b2Shape_SetSurfaceMaterial(shapeId, material);
}
float b2Shape_GetFriction(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.material.friction;
}

void b2Shape_SetRestitution(b2ShapeId shapeId, float restitution) {
    b2SurfaceMaterial material = b2Shape_GetSurfaceMaterial(shapeId);
    material.restitution = restitution;
    b2Shape_SetSurfaceMaterial(shapeId, material);
}
float b2Shape_GetRestitution(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.material.restitution;
}

void b2Shape_SetMaterial(b2ShapeId shapeId, int userMaterialId) {
    b2SurfaceMaterial material = b2Shape_GetSurfaceMaterial(shapeId);
    material.userMaterialId = userMaterialId;
    b2Shape_SetSurfaceMaterial(shapeId, material);
}
int b2Shape_GetMaterial(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.material.userMaterialId;
}

void b2Shape_SetFilter(b2ShapeId shapeId, b2Filter filter) {
    Shape& shape = shapeOf(shapeId);
    const b2Filter before = std::exchange(shape.def.filter, filter);
    if (before.categoryBits != filter.categoryBits || before.maskBits != filter.maskBits ||
        before.groupIndex != filter.groupIndex) {
        reshape(shape, shape.geometry); // In 3.1 even the contacts that it allows begin again.
    }
}
b2Filter b2Shape_GetFilter(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.filter;
}

void b2Shape_EnableContactEvents(b2ShapeId shapeId, bool flag) {
    shapeOf(shapeId).def.enableContactEvents = flag;
}
bool b2Shape_AreContactEventsEnabled(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.enableContactEvents;
}

void b2Shape_EnablePreSolveEvents(b2ShapeId shapeId, bool flag) {
    shapeOf(shapeId).def.enablePreSolveEvents = flag;
    tagFixtures(shapeOf(shapeId));
}
bool b2Shape_ArePreSolveEventsEnabled(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.enablePreSolveEvents;
}

void b2Shape_EnableSensorEvents(b2ShapeId shapeId, bool flag) {
    shapeOf(shapeId).def.enableSensorEvents = flag;
    SensorTracker& sensors = findWorld(shapeId.world0)->sensors;
    if (flag) {
        sensors.watch(shapeOf(shapeId));
    } else {
        sensors.forget(shapeOf(shapeId));
    }
}
bool b2Shape_AreSensorEventsEnabled(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.enableSensorEvents;
}

bool b2Shape_IsSensor(b2ShapeId shapeId) {
    return shapeOf(shapeId).def.isSensor;
}

int b2Shape_GetSensorCapacity(b2ShapeId shapeId) {
    const Shape& shape = shapeOf(shapeId);
    return static_cast<int>(findWorld(shapeId.world0)->sensors.visitorsOf(shape).size());
}

int b2Shape_GetSensorOverlaps(b2ShapeId shapeId, b2ShapeId* overlaps, int capacity) {
    const int count = std::min(capacity, b2Shape_GetSensorCapacity(shapeId));
    const auto visitors = findWorld(shapeId.world0)->sensors.visitorsOf(shapeOf(shapeId));
    std::ranges::transform(visitors.first(static_cast<std::size_t>(count)), overlaps,
                           &SensorTracker::Visitor::id);
    return count;
}

} // namespace b2compat

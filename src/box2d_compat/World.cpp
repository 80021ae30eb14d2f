#include "World.h"

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <numbers>

namespace b2compat {
namespace {

struct WorldSlot {
    std::unique_ptr<World> world;
    std::uint16_t generation = 0;
};

// An API of plain ids needs one global table; 3.1 has the same, of the same size.
std::array<WorldSlot, 128> worldSlots;

template <class Record>
Record& existing(Record* record, const char* problem) {
    require(record != nullptr, problem);
    return *record;
}

template <class Record>
Record* findRecord(Pool<Record> World::*pool, decltype(Record::id) id) {
    World* world = findWorld(id.world0);
    return world == nullptr ? nullptr : (world->*pool).find(id);
}

/// 2.4 sums a body's angle without bound, so a wheel would lose precision as it turned.
void wrapAngle(::b2Body& body) {
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    if (std::abs(body.GetAngle()) > 2 * turn) {
        body.SetTransform(body.GetPosition(), std::remainder(body.GetAngle(), turn));
    }
}

b2BodyMoveEvent moveOf(::b2Body& body) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): 2.4 stores user data as an integer.
    const Body& record = *reinterpret_cast<const Body*>(body.GetUserData().pointer);
    const ::b2Transform& pose = body.GetTransform();
    return {{toNew(pose.p), {.c = pose.q.c, .s = pose.q.s}}, record.id, record.userData};
}

} // namespace

void require(bool condition, const char* problem) {
    if (!condition) {
        std::fprintf(stderr, "Box2D adapter: %s\n", problem);
        std::abort();
    }
}

World::World(const b2WorldDef& def)
    : restitutionThreshold(def.restitutionThreshold), userData(def.userData),
      engine(toOld(def.gravity)) {
    engine.SetAllowSleeping(def.enableSleep);
    contacts.setMixing(def.frictionCallback, def.restitutionCallback);
    engine.SetContinuousPhysics(def.enableContinuous);
    engine.SetAutoClearForces(false); // A force must act through all the substeps.
    engine.SetContactListener(&contacts);
    engine.SetContactFilter(&contacts);
}

World* findWorld(std::uint16_t world0) {
    return world0 < worldSlots.size() ? worldSlots[world0].world.get() : nullptr;
}

b2WorldId worldIdAt(std::uint16_t world0) {
    return {static_cast<std::uint16_t>(world0 + 1), worldSlots.at(world0).generation};
}

World& worldOf(b2WorldId id) {
    return existing(b2World_IsValid(id) ? worldSlots[id.index1 - 1U].world.get() : nullptr,
                    "stale world id");
}

Body& bodyOf(b2BodyId id) {
    return existing(findRecord(&World::bodies, id), "stale body id");
}
Shape& shapeOf(b2ShapeId id) {
    return existing(findRecord(&World::shapes, id), "stale shape id");
}
Chain& chainOf(b2ChainId id) {
    return existing(findRecord(&World::chains, id), "stale chain id");
}
Joint& jointOf(b2JointId id) {
    return existing(findRecord(&World::joints, id), "stale joint id");
}

bool b2Body_IsValid(b2BodyId bodyId) {
    return findRecord(&World::bodies, bodyId) != nullptr;
}
bool b2Shape_IsValid(b2ShapeId shapeId) {
    return findRecord(&World::shapes, shapeId) != nullptr;
}
bool b2Chain_IsValid(b2ChainId chainId) {
    return findRecord(&World::chains, chainId) != nullptr;
}
bool b2Joint_IsValid(b2JointId jointId) {
    return findRecord(&World::joints, jointId) != nullptr;
}

bool b2World_IsValid(b2WorldId worldId) {
    const auto world0 = static_cast<std::uint16_t>(worldId.index1 - 1);
    return findWorld(world0) != nullptr && worldSlots[world0].generation == worldId.generation;
}

b2WorldId b2CreateWorld(const b2WorldDef* def) {
    for (std::size_t i = 0; i < worldSlots.size(); ++i) {
        if (!worldSlots[i].world) {
            worldSlots[i].world = std::make_unique<World>(*def);
            return {static_cast<std::uint16_t>(i + 1), worldSlots[i].generation};
        }
    }
    return {};
}

void b2DestroyWorld(b2WorldId worldId) {
    if (b2World_IsValid(worldId)) {
        WorldSlot& slot = worldSlots[worldId.index1 - 1U];
        slot.world.reset();
        ++slot.generation;
    }
}

void b2World_Step(b2WorldId worldId, float timeStep, int subStepCount) {
    // With these counts, real substeps follow 3.1's trajectories and stacks still fall asleep.
    constexpr int velocityIterations = 2;
    constexpr int positionIterations = 1;

    World& world = worldOf(worldId);
    world.shapesPaired = world.shapesMade;
    if (timeStep > 0) {
        world.substepRate = static_cast<float>(subStepCount) / timeStep;
    }
    world.contacts.beginStep();
    for (int i = 0; i < subStepCount; ++i) {
        world.engine.Step(timeStep / static_cast<float>(subStepCount), velocityIterations,
                          positionIterations);
        world.contacts.substepEnded();
    }
    world.engine.ClearForces();
    world.moves.clear();
    for (::b2Body* body = world.engine.GetBodyList(); body != nullptr; body = body->GetNext()) {
        wrapAngle(*body);
        if (body->IsAwake() && body->IsEnabled() && body->GetType() != ::b2_staticBody) {
            world.moves.push_back(moveOf(*body));
        }
    }
    world.contacts.endStep();
    world.sensors.update(world.engine);
}

b2BodyEvents b2World_GetBodyEvents(b2WorldId worldId) {
    std::vector<b2BodyMoveEvent>& moves = worldOf(worldId).moves;
    return {moves.data(), static_cast<int>(moves.size())};
}

b2ContactEvents b2World_GetContactEvents(b2WorldId worldId) {
    return worldOf(worldId).contacts.events();
}

b2SensorEvents b2World_GetSensorEvents(b2WorldId worldId) {
    return worldOf(worldId).sensors.events();
}

b2Counters b2World_GetCounters(b2WorldId worldId) {
    const World& world = worldOf(worldId);
    return {world.bodies.count(), world.shapes.count(), world.engine.GetContactCount(),
            world.joints.count()};
}

b2Vec2 b2World_GetGravity(b2WorldId worldId) {
    return toNew(worldOf(worldId).engine.GetGravity());
}

void b2World_SetGravity(b2WorldId worldId, b2Vec2 gravity) {
    worldOf(worldId).engine.SetGravity(toOld(gravity));
}

void b2World_SetPreSolveCallback(b2WorldId worldId, b2PreSolveFcn* callback, void* context) {
    worldOf(worldId).contacts.setPreSolve(callback, context);
}

void b2World_EnableSleeping(b2WorldId worldId, bool flag) {
    worldOf(worldId).engine.SetAllowSleeping(flag);
}
bool b2World_IsSleepingEnabled(b2WorldId worldId) {
    return worldOf(worldId).engine.GetAllowSleeping();
}
void b2World_EnableContinuous(b2WorldId worldId, bool flag) {
    worldOf(worldId).engine.SetContinuousPhysics(flag);
}
bool b2World_IsContinuousEnabled(b2WorldId worldId) {
    return worldOf(worldId).engine.GetContinuousPhysics();
}
void b2World_SetUserData(b2WorldId worldId, void* userData) {
    worldOf(worldId).userData = userData;
}
void* b2World_GetUserData(b2WorldId worldId) {
    return worldOf(worldId).userData;
}

} // namespace b2compat

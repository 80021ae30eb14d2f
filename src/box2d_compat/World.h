#pragma once

#include "ContactTracker.h"
#include "Joint.h"
#include "SensorTracker.h"

#include <box2d/b2_world.h>

namespace b2compat {

struct RayHit {
    const Shape* shape;
    b2Vec2 point;
    b2Vec2 normal;
    float fraction;
};

/// A 2.4 world, and what 3.1 keeps that 2.4 doesn't.
struct World {
    explicit World(const b2WorldDef& def);

    float restitutionThreshold;
    void* userData;
    Pool<Body> bodies;
    Pool<Shape> shapes;
    std::uint32_t shapesMade = 0;
    std::uint32_t shapesPaired = 0; ///< How many had been made when 2.4 last looked for pairs.
    Pool<Chain> chains;
    Pool<Joint> joints;
    float substepRate = 0;       ///< Per second, in the last step. It turns impulses into forces.
    std::vector<RayHit> rayHits; ///< Kept between rays, for its memory.
    std::vector<b2BodyMoveEvent> moves;
    ContactTracker contacts;
    SensorTracker sensors;
    ::b2World engine; ///< Last, so that it dies before the listeners that it points to.
};

/// Null if no world has that slot.
World* findWorld(std::uint16_t world0);
b2WorldId worldIdAt(std::uint16_t world0);

// These abort on a stale id, as 3.1's debug build does.
World& worldOf(b2WorldId id);
Body& bodyOf(b2BodyId id);
Shape& shapeOf(b2ShapeId id);
Chain& chainOf(b2ChainId id);
Joint& jointOf(b2JointId id);

inline ::b2Body& oldBody(b2BodyId id) {
    return *bodyOf(id).body;
}

/// Calls `visit` with each fixture whose fattened box meets `area`.
template <class Visit>
void forEachFixtureNear(const ::b2World& engine, const ::b2AABB& area, Visit visit) {
    struct Callback : ::b2QueryCallback {
        explicit Callback(Visit& visitor) : visit(visitor) {}
        bool ReportFixture(::b2Fixture* fixture) override {
            visit(fixture);
            return true;
        }
        Visit& visit;
    } callback(visit);
    engine.QueryAABB(&callback, area);
}

} // namespace b2compat

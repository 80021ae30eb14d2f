#pragma once

#include "cogwick/game/RigidObject.h"
#include "game/scene/FastBodies.h"
#include "physics/ContactLedger.h"

namespace cogwick {

/// Turns Box2D's events into calls of collision(), with exactly one end for every begin.
class ContactRouter {
public:
    explicit ContactRouter(PlatformerGameScene& scene) : _scene(scene), _fastBodies(scene) {}

    void routeContactEvents();
    void routeSensorEvents();
    /// Ends all that an object touches, while both sides still exist.
    void endContactsOf(const RigidObject& object);

    bool isTouching(b2ShapeId a, b2ShapeId b) const;

private:
    void beginSkippedOverlaps();
    void endOverlap(b2ShapeId sensor, b2ShapeId visitor);
    void begin(b2ShapeId a, b2ShapeId b, bool sensor, Vec2 normal);
    void end(b2ShapeId a, b2ShapeId b);
    void deliver(const Touch& touch, bool begin, Vec2 normal);
    void call(const Touch::Side& self, const Touch::Side& other, bool begin, bool sensor,
              Vec2 normal);

    PlatformerGameScene& _scene;
    ContactLedger _ledger;
    FastBodies _fastBodies;
    /// Overlaps that began and were over within the last step. They last for one tick.
    std::vector<FastBodies::Crossing> _fleeting;
    bool _delivering = false;
    std::vector<ObjectId> _toEnd; ///< Frozen by a collision() whose other half is still to come.
    /// Overlaps that we ended or refused and Box2D hasn't ended. If the object thaws before the
    /// next step, Box2D never notices, and the new begin is ours to make.
    std::vector<Touch> _interrupted;
};

} // namespace cogwick

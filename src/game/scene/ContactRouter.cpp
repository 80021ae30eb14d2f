#include "game/scene/ContactRouter.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "game/queries/Clearance.h"

#include <utility>

namespace cogwick {
namespace {

Touch::Side sideOf(b2ShapeId shape) {
    return {RigidObject::owning(shape).id(), shape};
}

template <class Event>
std::span<const Event> eventsIn(const Event* first, int count) {
    return {first, static_cast<std::size_t>(count)};
}

} // namespace

// Ends go first: a body that was disabled and enabled has the old end and a new begin in one step.

void ContactRouter::routeContactEvents() {
    _fastBodies.find();
    const b2ContactEvents events = b2World_GetContactEvents(_scene.worldId());
    for (const b2ContactEndTouchEvent& event : eventsIn(events.endEvents, events.endCount)) {
        end(event.shapeIdA, event.shapeIdB);
    }
    for (const b2ContactBeginTouchEvent& event : eventsIn(events.beginEvents, events.beginCount)) {
        begin(event.shapeIdA, event.shapeIdB, false, fromB2(event.manifold.normal));
    }
    _fastBodies.undoTunnelling(*this);
}

void ContactRouter::routeSensorEvents() {
    beginSkippedOverlaps();
    const b2SensorEvents events = b2World_GetSensorEvents(_scene.worldId());
    for (const b2SensorEndTouchEvent& event : eventsIn(events.endEvents, events.endCount)) {
        endOverlap(event.sensorShapeId, event.visitorShapeId);
    }
    // What was frozen and thawed before Box2D noticed gets no new begin from it.
    for (const Touch& touch : std::exchange(_interrupted, {})) {
        begin(touch.first.shape, touch.second.shape, true, {});
    }
    for (const b2SensorBeginTouchEvent& event : eventsIn(events.beginEvents, events.beginCount)) {
        begin(event.sensorShapeId, event.visitorShapeId, true, {});
    }
}

void ContactRouter::beginSkippedOverlaps() {
    for (const FastBodies::Crossing& crossing : _fleeting) {
        endOverlap(crossing.sensor, crossing.visitor);
    }
    _fleeting.clear();
    for (const RigidObject* body : _fastBodies.all()) {
        const Vec2 place = bodyPosition(*body);
        for (const FastBodies::Crossing& crossing : _fastBodies.sensorsCrossedBy(*body)) {
            // A portal takes it off its path, and a death ends the path.
            const bool isUnderWay = bodyPosition(*body) == place && !body->freezed();
            if (isUnderWay && !isTouching(crossing.sensor, crossing.visitor)) {
                _fleeting.push_back(crossing);
                begin(crossing.sensor, crossing.visitor, true, {});
            }
        }
    }
}

void ContactRouter::endOverlap(b2ShapeId sensor, b2ShapeId visitor) {
    end(sensor, visitor);
    std::erase_if(_interrupted, [&](const Touch& touch) {
        return keyOf(touch.first.shape) == keyOf(sensor) &&
               keyOf(touch.second.shape) == keyOf(visitor);
    });
}

void ContactRouter::endContactsOf(const RigidObject& object) {
    if (_delivering) {
        _toEnd.push_back(object.id());
        return;
    }
    while (const std::optional<Touch> touch = _ledger.closeNext(object.id())) {
        if (touch->sensor) {
            _interrupted.push_back(*touch);
        }
        deliver(*touch, false, {});
    }
}

bool ContactRouter::isTouching(b2ShapeId a, b2ShapeId b) const {
    return _ledger.isOpen(sideOf(a), sideOf(b));
}

void ContactRouter::begin(b2ShapeId a, b2ShapeId b, bool sensor, Vec2 normal) {
    if (!b2Shape_IsValid(a) || !b2Shape_IsValid(b)) {
        return;
    }
    const Touch touch{sideOf(a), sideOf(b), sensor};
    const auto takesPart = [&](const RigidObject& object) {
        return !object.freezed() && !_scene.isBeingRemoved(object.id());
    };
    if (!takesPart(RigidObject::owning(a)) || !takesPart(RigidObject::owning(b))) {
        if (sensor) {
            _interrupted.push_back(touch);
        }
    } else if (_ledger.open(touch)) {
        deliver(touch, true, normal);
    }
}

void ContactRouter::end(b2ShapeId a, b2ShapeId b) {
    // A dead id means that its object was removed, and we ended the touch then.
    if (b2Shape_IsValid(a) && b2Shape_IsValid(b)) {
        if (const std::optional<Touch> touch = _ledger.close(sideOf(a), sideOf(b))) {
            deliver(*touch, false, {});
        }
    }
}

void ContactRouter::deliver(const Touch& touch, bool begin, Vec2 normal) {
    _delivering = true;
    call(touch.first, touch.second, begin, touch.sensor, normal);
    if (!touch.sensor) {
        call(touch.second, touch.first, begin, false, Vec2{} - normal);
    }
    _delivering = false;
    for (const ObjectId id : std::exchange(_toEnd, {})) {
        endContactsOf(*_scene.find<RigidObject>(id));
    }
}

void ContactRouter::call(const Touch::Side& self, const Touch::Side& other, bool begin, bool sensor,
                         Vec2 normal) {
    RigidObject& receiver = RigidObject::owning(self.shape);
    RigidObject& partner = RigidObject::owning(other.shape);
    StepLog& log = _scene.stepLog();
    const auto event = [&] {
        return CollisionEvent{self.object,
                              other.object,
                              std::string(receiver.label()),
                              std::string(partner.label()),
                              begin,
                              sensor,
                              normal};
    };
    if (_scene.collisionEvents().hasListeners()) {
        _scene.collisionEvents().post(event());
    }
    if (log.keepsCalls) {
        log.calls.push_back(event());
    }
    const Collision contact{partner, begin, sensor, normal, self.shape, other.shape};
    const Object* const caller = std::exchange(log.actor, &receiver);
    receiver.rouse();
    receiver.collision(contact);
    log.actor = caller;
}

} // namespace cogwick

#pragma once

#include <box2d/box2d.h>

#include <vector>

namespace cogwick {

/// A world with no game in it, stepped as the scene steps its own. It counts the events.
class BareWorld {
public:
    explicit BareWorld(float gravity = -24) {
        b2WorldDef def = b2DefaultWorldDef();
        def.gravity = {0, gravity};
        id = b2CreateWorld(&def);
        shapeDef.enableContactEvents = true;
        shapeDef.enableSensorEvents = true;
    }
    ~BareWorld() { b2DestroyWorld(id); }
    BareWorld(const BareWorld&) = delete;
    BareWorld& operator=(const BareWorld&) = delete;

    b2BodyId body(b2BodyType type, b2Vec2 position) {
        bodyDef.type = type;
        bodyDef.position = position;
        return b2CreateBody(id, &bodyDef);
    }
    b2BodyId box(b2BodyType type, b2Vec2 position, b2Vec2 size = {1, 1}) {
        const b2BodyId made = body(type, position);
        const b2Polygon polygon = b2MakeOffsetBox(size.x / 2, size.y / 2, {0, 0}, {1, 0});
        lastShape = b2CreatePolygonShape(made, &shapeDef, &polygon);
        return made;
    }
    b2BodyId ball(b2Vec2 position, float radius = 0.5F) {
        const b2BodyId made = body(b2_dynamicBody, position);
        const b2Circle circle{{0, 0}, radius};
        lastShape = b2CreateCircleShape(made, &shapeDef, &circle);
        return made;
    }
    b2BodyId capsule(b2Vec2 position, b2Vec2 end) {
        const b2BodyId made = body(b2_dynamicBody, position);
        const b2Capsule shape{{-end.x, -end.y}, end, 0.4F};
        lastShape = b2CreateCapsuleShape(made, &shapeDef, &shape);
        return made;
    }
    /// Its top is at y = 0.
    b2BodyId floor() { return box(b2_staticBody, {0, -0.5F}, {40, 1}); }
    /// A loop whose top is at y = 0.
    b2BodyId chainFloor() {
        const b2BodyId made = body(b2_staticBody, {0, 0});
        const b2Vec2 points[] = {{20, 0}, {-20, 0}, {-20, -10}, {20, -10}};
        b2ChainDef def = b2DefaultChainDef();
        def.points = points;
        def.count = 4;
        def.isLoop = true;
        b2CreateChain(made, &def);
        return made;
    }

    void step(int count = 1) {
        for (int i = 0; i < count; ++i) {
            b2World_Step(id, 0.01F, 4);
            const b2ContactEvents contacts = b2World_GetContactEvents(id);
            begins.insert(begins.end(), contacts.beginEvents,
                          contacts.beginEvents + contacts.beginCount);
            ends.insert(ends.end(), contacts.endEvents, contacts.endEvents + contacts.endCount);
            sensorBegins += b2World_GetSensorEvents(id).beginCount;
            sensorEnds += b2World_GetSensorEvents(id).endCount;
        }
    }

    b2WorldId id{};
    b2BodyDef bodyDef = b2DefaultBodyDef();
    b2ShapeDef shapeDef = b2DefaultShapeDef();
    b2ShapeId lastShape{};
    std::vector<b2ContactBeginTouchEvent> begins;
    std::vector<b2ContactEndTouchEvent> ends;
    int sensorBegins = 0;
    int sensorEnds = 0;
};

inline float heightOf(b2BodyId body) {
    return b2Body_GetTransform(body).p.y;
}

} // namespace cogwick

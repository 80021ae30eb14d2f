#include "BareWorld.h"

#include <box2d/box2d.h>

#include <memory>

namespace cogwick::bench {

std::function<void()> makeBareWorld(const Crowd& crowd, int /*threads*/) {
    const auto world = std::make_shared<b2World>(b2Vec2(0, crowd.gravity));
    world->SetAllowSleeping(false);
    const auto add = [&](const b2BodyDef& body, const b2Shape& shape) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = crowd.friction;
        fixture.restitution = crowd.restitution;
        world->CreateBody(&body)->CreateFixture(&fixture);
    };
    b2PolygonShape box;
    for (const RectF& wall : crowd.walls) {
        b2BodyDef def;
        def.position = {wall.center().x, wall.center().y};
        box.SetAsBox(wall.size().x / 2, wall.size().y / 2);
        add(def, box);
    }
    box.SetAsBox(Crowd::size / 2, Crowd::size / 2);
    b2CircleShape circle;
    circle.m_radius = Crowd::size / 2;
    for (const Crowd::Body& body : crowd.bodies) {
        b2BodyDef def;
        def.type = b2_dynamicBody;
        def.position = {body.position.x, body.position.y};
        def.linearVelocity = {body.velocity.x, body.velocity.y};
        def.angularDamping = crowd.round ? Crowd::ballDamping : 0;
        if (crowd.round) {
            add(def, circle);
        } else {
            add(def, box);
        }
    }
    return [world] {
        for (int i = 0; i < Crowd::subSteps; ++i) {
            world->Step(Crowd::dt / Crowd::subSteps, 2, 1); // The adapter's iterations.
        }
    };
}

} // namespace cogwick::bench

#include "BareWorld.h"

#include "physics/EngineTasks.h"

#include <memory>

namespace cogwick::bench {

std::function<void()> makeBareWorld(const Crowd& crowd, int threads) {
    b2WorldDef worldDef = b2DefaultWorldDef();
    worldDef.gravity = {0, crowd.gravity};
    worldDef.enableSleep = false;
    const auto tasks = std::make_shared<EngineTasks>(threads);
    tasks->serve(worldDef, crowd.bodies.size());
    tasks->expect(crowd.bodies.size());
    const std::shared_ptr<b2WorldId> world(new b2WorldId(b2CreateWorld(&worldDef)),
                                           [](const b2WorldId* id) {
                                               b2DestroyWorld(*id);
                                               delete id;
                                           });
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = crowd.friction;
    shape.material.restitution = crowd.restitution;
    shape.enableContactEvents = true;
    shape.enableSensorEvents = true;
    for (const RectF& wall : crowd.walls) {
        b2BodyDef def = b2DefaultBodyDef();
        def.position = {wall.center().x, wall.center().y};
        const b2Polygon box = b2MakeBox(wall.size().x / 2, wall.size().y / 2);
        b2CreatePolygonShape(b2CreateBody(*world, &def), &shape, &box);
    }
    const b2Polygon box = b2MakeSquare(Crowd::size / 2);
    const b2Circle circle{{0, 0}, Crowd::size / 2};
    for (const Crowd::Body& body : crowd.bodies) {
        b2BodyDef def = b2DefaultBodyDef();
        def.type = b2_dynamicBody;
        def.position = {body.position.x, body.position.y};
        def.linearVelocity = {body.velocity.x, body.velocity.y};
        def.angularDamping = crowd.round ? Crowd::ballDamping : 0;
        const b2BodyId id = b2CreateBody(*world, &def);
        crowd.round ? b2CreateCircleShape(id, &shape, &circle)
                    : b2CreatePolygonShape(id, &shape, &box);
    }
    return [tasks, world] { b2World_Step(*world, Crowd::dt, Crowd::subSteps); };
}

} // namespace cogwick::bench

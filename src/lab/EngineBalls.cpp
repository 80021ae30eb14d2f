#include "lab/EngineBalls.h"

namespace cogwick::lab {

EngineBalls::EngineBalls(const RectF& room, std::optional<int> threads)
    : _room(room), _tasks(threads) {
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = {0, 0};
    def.enableSleep = false;
    def.restitutionThreshold = 0; // Or slow balls would stick together.
    _tasks.serve(def, SIZE_MAX);  // Any number may be poured in.
    _world = b2CreateWorld(&def);
}

void EngineBalls::adopt(std::span<const Ball> balls) {
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = 0;
    shape.material.restitution = 1;
    shape.enableContactEvents = true;
    for (const Ball& ball : balls.subspan(_bodies.size())) {
        b2BodyDef body = b2DefaultBodyDef();
        body.type = b2_dynamicBody;
        body.position = {ball.position.x, ball.position.y};
        body.linearVelocity = {ball.velocity.x, ball.velocity.y};
        const b2Circle circle{{0, 0}, ball.radius};
        b2CreateCircleShape(_bodies.emplace_back(b2CreateBody(_world, &body)), &shape, &circle);
    }
}

EngineBalls::Counts EngineBalls::step(std::span<Ball> balls, float dt) {
    _tasks.expect(balls.size());
    b2World_Step(_world, dt, 1); // One substep, as the other two have.
    for (std::size_t i = 0; i < balls.size(); ++i) {
        const b2Transform pose = b2Body_GetTransform(_bodies[i]);
        const b2Vec2 velocity = b2Body_GetLinearVelocity(_bodies[i]);
        const Ball moved{{pose.p.x, pose.p.y}, {velocity.x, velocity.y}, balls[i].radius};
        Ball& ball = balls[i] = moved;
        keepInside(ball, _room); // The same walls too, so that only the pairs differ.
        if (ball != moved) {
            b2Body_SetTransform(_bodies[i], {ball.position.x, ball.position.y}, pose.q);
            b2Body_SetLinearVelocity(_bodies[i], {ball.velocity.x, ball.velocity.y});
        }
    }
    return {static_cast<std::size_t>(b2World_GetCounters(_world).contactCount),
            static_cast<std::size_t>(b2World_GetContactEvents(_world).beginCount)};
}

} // namespace cogwick::lab

#include "lab/Balls.h"

namespace cogwick::lab {

void fly(std::span<Ball> balls, const RectF& room, float dt) {
    for (Ball& ball : balls) {
        ball.position += ball.velocity * dt;
        keepInside(ball, room);
    }
}

void keepInside(Ball& ball, const RectF& room) {
    const RectF free = room.grown(-ball.radius);
    for (float Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        if (ball.position.*axis < free.min.*axis) {
            ball.position.*axis = free.min.*axis;
            ball.velocity.*axis = std::abs(ball.velocity.*axis);
        } else if (ball.position.*axis > free.max.*axis) {
            ball.position.*axis = free.max.*axis;
            ball.velocity.*axis = -std::abs(ball.velocity.*axis);
        }
    }
}

void resolve(Ball& a, Ball& b) {
    const Vec2 offset = b.position - a.position;
    const float distance = length(offset);
    const Vec2 normal =
        distance > 1e-6F ? offset / distance : Vec2{1, 0};   // Coincident centres have none.
    const float shareOfA = b.mass() / (a.mass() + b.mass()); // The lighter gives way more.
    const float overlap = std::max(a.radius + b.radius - distance, 0.0F);
    a.position += normal * (-overlap * shareOfA);
    b.position += normal * (overlap * (1 - shareOfA));
    if (const float closing = dot(a.velocity - b.velocity, normal); closing > 0) {
        a.velocity += normal * (-2 * closing * shareOfA);
        b.velocity += normal * (2 * closing * (1 - shareOfA));
    }
}

} // namespace cogwick::lab

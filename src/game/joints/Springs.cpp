#include "game/joints/Springs.h"

namespace cogwick {
namespace {

/// How readily one end gives way. All zero for what is fixed.
struct Yielding {
    double linear = 0;  ///< 1 over its mass.
    double angular = 0; ///< 1 over its inertia.
    Vec2 arm;           ///< From its centre of mass to the joint.
};

std::array<Yielding, 2> yieldingsOf(const JointEnds& ends, Vec2 point) {
    const auto yieldingOf = [&](const RigidObject* end) {
        if (end == nullptr || !end->isDynamic()) {
            return Yielding{};
        }
        const auto inverse = [](float amount) { return amount > 0 ? 1 / double{amount} : 0; };
        return Yielding{inverse(end->mass()), inverse(b2Body_GetRotationalInertia(end->bodyId())),
                        point - fromB2(b2Body_GetWorldCenterOfMass(end->bodyId()))};
    };
    return {yieldingOf(ends.base), yieldingOf(ends.part)};
}

/// Stiffness goes with the mass, and with the square of the frequency.
float scaleFor(double assumedYielding, double trueYielding) {
    constexpr double largestRatio = 1e8;
    return trueYielding * largestRatio > assumedYielding && trueYielding > 0
               ? static_cast<float>(std::sqrt(assumedYielding / trueYielding))
               : 1;
}

} // namespace

float hingeSpringScale(const JointEnds& ends, Vec2 point) {
    // A twist would move the anchors apart by (x, y). The pin resists that by the matrix
    // [xx xy; xy yy], and so takes back some of the turn.
    double turn = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const auto& [linear, angular, arm] : yieldingsOf(ends, point)) {
        turn += angular;
        x -= angular * arm.y;
        y += angular * arm.x;
        xx += linear + angular * arm.y * arm.y;
        xy -= angular * arm.x * arm.y;
        yy += linear + angular * arm.x * arm.x;
    }
    const double determinant = xx * yy - xy * xy;
    return determinant > 0
               ? scaleFor(turn, turn - (yy * x * x - 2 * xy * x * y + xx * y * y) / determinant)
               : 1;
}

// Box2D takes a push beside the centre to turn the body, but a slider doesn't let it.
float sliderSpringScale(const JointEnds& ends, Vec2 point, Vec2 axis) {
    double slide = 0;
    double turn = 0;
    for (const auto& [linear, angular, arm] : yieldingsOf(ends, point)) {
        slide += linear;
        turn += angular * cross(arm, axis) * cross(arm, axis);
    }
    return scaleFor(slide + turn, slide);
}

float reducedMass(const JointEnds& ends) {
    const auto [base, part] = yieldingsOf(ends, {});
    return base.linear + part.linear > 0 ? static_cast<float>(1 / (base.linear + part.linear)) : 0;
}

} // namespace cogwick

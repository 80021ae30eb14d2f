#pragma once

#include "cogwick/core/Geometry.h"

#include <cstdint>

namespace cogwick::lab {

struct Ball {
    Vec2 position;
    Vec2 velocity;
    float radius = 0;

    bool operator==(const Ball&) const = default;

    /// All are of one density.
    float mass() const { return radius * radius; }
};

/// Two balls by their index, the lower first.
struct Pair {
    std::uint32_t first;
    std::uint32_t second;

    auto operator<=>(const Pair&) const = default;
};

/// Every broad phase ends in this one test, so all find the very same pairs.
constexpr bool touch(float dx, float dy, float radii) {
    return dx * dx + dy * dy < radii * radii;
}

/// Moves each on, and turns it back at the walls.
void fly(std::span<Ball> balls, const RectF& room, float dt);
void keepInside(Ball& ball, const RectF& room);
/// An elastic bounce, unless they are already moving apart. Either way they overlap less
/// afterwards.
void resolve(Ball& a, Ball& b);

} // namespace cogwick::lab

#pragma once

#include "cogwick/core/Geometry.h"

#include <box2d/box2d.h>

#include <cstdint>
#include <string_view>

namespace cogwick {

/// The version of Box2D that does the simulating, such as "3.1.1" or "2.4.1".
std::string_view backendVersion();

inline b2Vec2 toB2(Vec2 vector) {
    return {vector.x, vector.y};
}
inline Vec2 fromB2(b2Vec2 vector) {
    return {vector.x, vector.y};
}

// These use the C library, because Box2D 3.1's own trigonometry is only good to a tenth of a
// degree.
inline b2Rot toB2Rot(float radians) {
    return {std::cos(radians), std::sin(radians)};
}
inline float angleOf(b2Rot rotation) {
    return angleOf(Vec2{rotation.c, rotation.s});
}

/// A shape's id as a number that can be compared and ordered within one world.
inline std::uint64_t keyOf(b2ShapeId shape) {
    return static_cast<std::uint64_t>(shape.index1) << 16U | shape.generation;
}

} // namespace cogwick

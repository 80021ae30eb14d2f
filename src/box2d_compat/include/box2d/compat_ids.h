#pragma once

// Box2D 3.1's ids.

#include <cstdint>

#define B2_IS_NULL(id) ((id).index1 == 0)
#define B2_IS_NON_NULL(id) ((id).index1 != 0)
#define B2_ID_EQUALS(a, b)                                                                         \
    ((a).index1 == (b).index1 && (a).world0 == (b).world0 && (a).generation == (b).generation)

namespace b2compat {

struct b2WorldId {
    std::uint16_t index1;
    std::uint16_t generation;
};

/// `index1` counts from 1, so a zeroed id is null.
template <class Tag>
struct Handle {
    std::int32_t index1;
    std::uint16_t world0;
    std::uint16_t generation;
};
using b2BodyId = Handle<struct BodyTag>;
using b2ShapeId = Handle<struct ShapeTag>;
using b2ChainId = Handle<struct ChainTag>;
using b2JointId = Handle<struct JointTag>;

inline constexpr b2WorldId b2_nullWorldId{};
inline constexpr b2BodyId b2_nullBodyId{};
inline constexpr b2ShapeId b2_nullShapeId{};
inline constexpr b2ChainId b2_nullChainId{};
inline constexpr b2JointId b2_nullJointId{};

} // namespace b2compat

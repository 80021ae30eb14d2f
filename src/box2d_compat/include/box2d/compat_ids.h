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

    std::uint64_t packed() const {
        return static_cast<std::uint64_t>(index1) << 32U | std::uint64_t{world0} << 16U |
               generation;
    }
    static Handle unpacked(std::uint64_t bits) {
        return {static_cast<std::int32_t>(bits >> 32U), static_cast<std::uint16_t>(bits >> 16U),
                static_cast<std::uint16_t>(bits)};
    }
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

inline std::uint64_t b2StoreBodyId(b2BodyId id) {
    return id.packed();
}
inline b2BodyId b2LoadBodyId(std::uint64_t stored) {
    return b2BodyId::unpacked(stored);
}
inline std::uint64_t b2StoreShapeId(b2ShapeId id) {
    return id.packed();
}
inline b2ShapeId b2LoadShapeId(std::uint64_t stored) {
    return b2ShapeId::unpacked(stored);
}
inline std::uint64_t b2StoreChainId(b2ChainId id) {
    return id.packed();
}
inline b2ChainId b2LoadChainId(std::uint64_t stored) {
    return b2ChainId::unpacked(stored);
}
inline std::uint64_t b2StoreJointId(b2JointId id) {
    return id.packed();
}
inline b2JointId b2LoadJointId(std::uint64_t stored) {
    return b2JointId::unpacked(stored);
}

} // namespace b2compat

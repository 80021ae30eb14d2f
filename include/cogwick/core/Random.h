#pragma once

#include <cstddef>
#include <cstdint>

namespace cogwick {

/// Seeded numbers (SplitMix64). Unlike <random>'s distributions, they are the same everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : _state(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = _state += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }
    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(next() >> 40U) * 0x1p-24F;
    }
    /// From 0 to count - 1.
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }
    bool chance(float probability) { return between(0, 1) < probability; }

private:
    std::uint64_t _state;
};

} // namespace cogwick

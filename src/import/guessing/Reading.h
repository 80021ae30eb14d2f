#pragma once

#include <cstdint>

namespace cogwick::maps {

/// One way to take a map. Where the likeliest leaves the exit out of reach, others are tried.
struct Reading {
    enum class Ground : std::uint8_t {
        AsLabelled,
        MoreLedges, ///< Whatever looks as if it could be stood on is a ledge, in any layer but a
                    ///< backdrop.
        ThinFloors, ///< Ground that is one tile thick can be jumped through.
        OtherLayer  ///< Where no label tells the ground, it is the second likeliest layer.
    };

    /// Made for another game. A map that was made for Cogwick has its entities by their classes,
    /// and only the guesses that format 1 was released with, so that it stays as it was made.
    bool isForeign = false;
    Ground ground = Ground::AsLabelled;
    bool hasSmallHero = false; ///< Others' heroes crouch or roll through low gaps.
    bool hasHighJump = false;  ///< Or jump twice, and so go higher and farther.
};

} // namespace cogwick::maps

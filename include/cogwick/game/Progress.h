#pragma once

#include "cogwick/core/Geometry.h"

#include <cstdint>
#include <optional>
#include <set>

namespace cogwick {

/// What survives a death. Objects are known here by their index in the level, since a respawn
/// makes them all anew with other ids.
struct Progress {
    struct Checkpoint {
        std::size_t index;
        Vec2 feet; ///< Where the player comes back.
    };

    std::multiset<std::size_t> coins;
    std::optional<Checkpoint> checkpoint;
    int deaths = 0;
    std::optional<std::int64_t> finishStep; ///< The step on which the goal was reached.

    bool finished() const { return finishStep.has_value(); }
};

} // namespace cogwick

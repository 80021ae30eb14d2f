#pragma once

#include "cogwick/core/Geometry.h"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

namespace cogwick {

/// What survives a death. Objects are known here by their index in the level, since a respawn
/// makes them all anew with other ids.
struct Progress {
    struct Checkpoint {
        std::size_t index;
        Vec2 feet;       ///< Where the player comes back.
        bool lit = true; ///< False for one that the player has only leapt over.
    };

    /// The Object::levelIndex() of each that was taken. A respawn leaves these out.
    std::multiset<std::size_t> coins;
    std::optional<Checkpoint> checkpoint;
    std::map<std::string_view, float> tuning; ///< Edits of the player's, by key.
    int deaths = 0;
    std::optional<std::int64_t> finishStep; ///< The step on which the goal was reached.
    bool invulnerable = false;              ///< An assist. See Player::kill().
    std::vector<Checkpoint> lampsPassed{};  ///< In the order in which the player came to them.

    struct SourceState {
        bool isOn;
        std::int64_t memory; ///< See WireSource::memory().
    };
    /// The sources of wires, as they were when a lamp was last lit.
    std::map<std::size_t, SourceState> sources{};

    std::set<std::size_t> embers{}; ///< As `coins`.

    bool finished() const { return finishStep.has_value(); }
};

/// All that it takes to build a life's world again exactly as it began.
struct LifeStart {
    std::int64_t step = 0;
    std::uint32_t lastId = 0;
    Progress progress;
};

} // namespace cogwick

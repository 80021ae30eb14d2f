#pragma once

#include "game/player/Surroundings.h"

namespace cogwick {

/// Finds the player's way over kerbs, stairs and low ledges, up and down.
///
/// Left to the solver, the capsule's round foot would hit a step's edge as a ramp and be thrown up
/// by it, and would pass through the edge of a one-way ledge. So before each step Footing sets the
/// body at the height that just clears the edge, and lets it move level from there.
class Steps {
public:
    static constexpr float highest = 0.3F; // m

    struct Stride {
        float lift;       ///< m. Negative going down.
        Surface ground;   ///< What it stands on afterwards, taken as level.
        bool crossesEdge; ///< False for the stride after the last that did.
    };

    Steps(const PlatformerGameScene& scene, const Player& player)
        : _scene(scene), _player(player), _around(scene, player) {}

    /// How to make the coming step at `velocity`, if that takes it over an edge. `isCrossing`
    /// says whether the last one did.
    std::optional<Stride> plan(Vec2 velocity, bool isCrossing) const;
    /// Whether a corner or a steep face has floors on both sides that are a step apart.
    bool isEdge(const Surface& surface) const { return floorBelow(surface).has_value(); }

private:
    /// Where the foot's centre comes to rest, and on what.
    struct Rest {
        float height;
        Surface surface;
    };

    bool canStandOn(const Surface& edge, Vec2 velocity, bool isCrossing) const;
    std::optional<Rest> restAfter(float seconds, Vec2 velocity, float from) const;
    std::optional<Surface> floorBelow(const Surface& edge) const;
    std::optional<Surface> floorAt(float x, float height) const;

    const PlatformerGameScene& _scene;
    const Player& _player;
    Surroundings _around;
};

} // namespace cogwick

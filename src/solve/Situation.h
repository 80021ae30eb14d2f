#pragma once

#include "cogwick/game/Player.h"
#include "solve/Survey.h"

namespace cogwick::solve {

/// What the search knows of a scene: enough to tell whether it is new, and how promising.
struct Situation {
    Vec2 velocity;
    Player::Stance stance;
    bool isHolding;
    std::uint64_t wiring;       ///< A hash of the wires and of gravity.
    std::uint64_t surroundings; ///< Of roughly where the things nearby are.
    /// For the nearest things that have been moved or destroyed, a hash of what and where; or zero.
    std::array<std::uint64_t, 4> changes;
    float achievements; ///< Sources that stay on, and wounds that one has taken.
    float toGoal;
    float toErrand;    ///< The work that is left in the easiest.
    std::size_t stage; ///< Along the Guide, which the search fills in.
};

Situation situationOf(const PlatformerGameScene& scene, const Survey& survey);

/// The errand that looks easiest now.
struct NextErrand {
    const Errand* errand = nullptr; ///< Null if none is left.
    const RigidObject* source = nullptr;
    const RigidObject* weight = nullptr; ///< What to bring, if it wants anything.
    float work = 1000;
};
NextErrand nextErrandIn(const PlatformerGameScene& scene, const Survey& survey);

/// A thing that the player can push about.
bool isLoose(const RigidObject& object);
/// A hash of some whole numbers.
std::uint64_t keyOf(std::initializer_list<std::uint64_t> numbers);
/// A hash of the square that the point is in.
std::uint64_t squareOf(Vec2 point, float side);

} // namespace cogwick::solve

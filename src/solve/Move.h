#pragma once

#include "cogwick/game/Input.h"
#include "level/LevelWriter.h"
#include "level/Route.h"

namespace cogwick::solve {

/// In the order of a route step's `do`.
enum class Verb : std::uint8_t {
    Go,
    Jump,
    Drift,
    Climb,
    Scale,
    Fire,
    Wait,
    Grab,
    Throw,
    Swing,
    Swim
};

/// Of an object that has a name, among the level's.
using NamedIndex = std::optional<std::size_t>;

/// One part of a route step's `until`.
struct Until {
    enum class Kind : std::uint8_t { Seconds, LeftOf, RightOf, Below, Above, Stance };

    Kind kind;
    double value;
    NamedIndex object{};
};

/// A step of a route as plain bytes, which can be sent to another process.
struct Move {
    Verb verb = Verb::Wait;
    std::optional<double> x{};
    std::optional<double> y{};
    NamedIndex of{};
    bool stop = false;
    ActionSet keys{};
    std::optional<double> hold{};
    std::optional<double> dash{};
    std::optional<Until> until{};

    // These are not part of the step.
    float seconds = 3;        ///< How long it took; or before it is made, how long it may take.
    Vec2 end{};               ///< Where it left the player.
    std::uint64_t stakes = 0; ///< A hash of the wires and of the player's hands by then.
};

using Moves = std::vector<Move>;

/// To one decimal place, as an author would write it.
double tenths(float value);
/// Of the steps so far and this one.
std::uint64_t hashOf(std::uint64_t before, const Move& move);

RouteStep toStep(const Move& move, const Level& level);
/// As a level's `route`.
Json toJson(const Moves& moves, const Level& level);

} // namespace cogwick::solve

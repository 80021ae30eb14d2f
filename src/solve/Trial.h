#pragma once

#include "solve/Move.h"
#include "solve/Situation.h"

#include <bitset>

namespace cogwick::solve {

/// Which squares round a place the player has been in.
struct Familiarity {
    static constexpr float side = 2; // m
    static constexpr int columns = 32;
    static constexpr int rows = 16;

    /// The middle of one of them.
    Vec2 placeOf(std::size_t index) const;
    /// False beyond them.
    bool has(Vec2 place) const;

    Vec2 center;
    std::bitset<std::size_t{columns} * rows> squares;
};

/// How to make up moves.
struct Whim {
    enum class Urge : std::uint8_t { Goal, Errand, Roam, Meddle, Aim };

    float seconds = 0; ///< For how long.
    std::uint64_t seed = 0;
    Urge urge = Urge::Roam;
    Vec2 aim{};
    Familiarity familiar{};
};

/// One experiment. Its report depends on nothing else but the Survey.
struct Trial {
    Moves way;      ///< From the start, to where it begins. They have been made before.
    Moves script{}; ///< To try first, for as long as each ends near where it once did.
    Whim whim{};    ///< For afterwards.
    /// Two understudies repeat each move with their tuning and aim a little off, either way. It
    /// counts only if they end up alike, which makes it likely to hold on the other back end.
    bool isShaken = false;
};

/// The end of one move of a trial.
struct Arrival {
    enum class Fate : std::uint8_t { Alive, Dead, Finished };

    Move move;
    Fate fate;
    Situation situation;
    std::array<std::size_t, 8> coins; ///< Those taken on the way, by their index in the level.
    std::size_t coinCount;
};

using Report = std::vector<Arrival>;

/// The seconds of play that it took, with some for getting to its start.
double secondsOf(const Report& report);

} // namespace cogwick::solve

#pragma once

#include "cogwick/core/Random.h"
#include "solve/Move.h"

namespace cogwick::solve {

/// Moves that once led toward the goal, though perhaps from elsewhere or in another world. A stage
/// of it is how many of them are done.
class Guide {
public:
    Guide(Vec2 start, Moves moves);

    bool isEmpty() const { return _moves.empty(); }
    bool isAtEnd(std::size_t stage) const { return stage == _moves.size(); }
    Vec2 end() const { return _places.back(); }
    /// The nearest to that place. With `before`, only of those soon after it, as a way may cross
    /// itself.
    std::size_t stageAt(Vec2 place, std::optional<std::size_t> before) const;
    /// The metres to that stage, and on to the end.
    float remaining(Vec2 place, std::size_t stage) const;
    Moves movesFrom(std::size_t stage) const;
    /// The same, but perhaps after waiting, or stepping back onto its line.
    Moves variationFrom(Vec2 place, std::size_t stage, Random& random) const;

private:
    Moves _moves;
    // For each stage.
    std::vector<Vec2> _places;
    std::vector<float> _travelled;
};

} // namespace cogwick::solve

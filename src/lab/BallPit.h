#pragma once

#include "cogwick/core/Random.h"
#include "lab/BroadPhases.h"
#include "lab/EngineBalls.h"

#include <chrono>
#include <optional>

namespace cogwick::lab {

enum class Algorithm : std::uint8_t { Brute, Quadtree, Box2d };

/// In the enum's order.
inline constexpr std::array<std::string_view, 3> algorithmNames{"brute", "quadtree", "box2d"};

/// Balls that bounce in a room with no gravity, and three ways to find those that meet.
class BallPit {
public:
    static constexpr RectF room{{0, 0}, {64, 36}};
    static constexpr float dt = 1 / 60.0F;
    static constexpr std::size_t mostAtTheStart = 100'000;

    struct Step {
        std::size_t tested = 0;
        std::size_t colliding = 0;
        std::chrono::duration<float, std::milli> time{};
    };

    /// The same balls for the same count. The more there are, the smaller. The number of threads
    /// changes no result.
    BallPit(std::size_t count, Algorithm algorithm, std::optional<int> threads = std::nullopt);

    const std::vector<Ball>& balls() const { return _balls; }
    Algorithm algorithm() const { return _algorithm; }
    /// Moves no ball.
    void setAlgorithm(Algorithm algorithm);
    /// It joins at the next step. False if the room is full.
    bool pour(Vec2 place);

    /// Works on a step until it is done, and returns true, or until about `budget` has passed.
    bool advance(std::chrono::nanoseconds budget = std::chrono::nanoseconds::max());
    const Step& lastStep() const { return _last; }
    /// As of the last step that used it.
    const Quadtree& tree() const { return _treeSearch.tree(); }
    std::uint64_t hash() const;

private:
    Ball newBall(Vec2 place);
    void beginStep();

    Random _random{1};
    float _meanRadius;
    std::size_t _capacity;
    Algorithm _algorithm;
    std::optional<int> _threads;
    std::vector<Ball> _balls;
    std::vector<Ball> _poured;
    std::vector<Pair> _pairs;
    BruteForce _bruteForce;
    TreeSearch _treeSearch{_threads};
    std::optional<EngineBalls> _engine;
    std::optional<Step> _underWay;
    Step _last;
};

} // namespace cogwick::lab

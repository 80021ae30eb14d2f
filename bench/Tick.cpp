// A whole tick of the scene, against the engine's own step on the same bodies.

#include "Measure.h"
#include "bare/BareWorld.h"
#include "cogwick/core/Random.h"
#include "cogwick/game/PlatformerGameScene.h"

#include <fmt/format.h>

namespace cogwick::bench {
namespace {

/// Rows of bodies, `spacing` apart, that fill a room from the floor. Every other row is shifted.
Crowd inRows(Crowd crowd, int count, int rows, Vec2 spacing, float speed) {
    const int columns = count / rows;
    const Vec2 room{spacing.x * static_cast<float>(columns + 1),
                    spacing.y * static_cast<float>(rows + 1)};
    crowd.walls = {{{-1, -1}, {room.x + 1, 0}},
                   {{-1, room.y}, {room.x + 1, room.y + 1}},
                   {{-1, 0}, {0, room.y}},
                   {{room.x, 0}, {room.x + 1, room.y}}};
    Random random(1);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const float shift = row % 2 == 0 ? 0.75F : 1.25F;
            crowd.bodies.push_back({{spacing.x * (static_cast<float>(column) + shift),
                                     spacing.y * (static_cast<float>(row) + 0.5F)},
                                    rotated({speed, 0}, random.between(0, 2 * pi))});
        }
    }
    return crowd;
}

/// Boxes laid like bricks, twenty high, so that each touches four others.
Crowd piled(int count) {
    return inRows({.gravity = -24, .friction = 0.6F}, count, 20, {1.1F, 1.05F}, 0);
}

/// A gas of elastic balls that cover a fifth of the room.
Crowd bouncing(int count) {
    return inRows({.round = true, .restitution = 1}, count, count >= 10'000 ? 100 : 25, {2, 2}, 6);
}

std::string levelText(const Crowd& crowd) {
    const std::string surface =
        fmt::format(R"("friction": {}, "restitution": {})", crowd.friction, crowd.restitution);
    std::string objects = R"({"type": "Player", "position": [-6, 0.8]},
                             {"type": "Block", "position": [-6, -0.5], "size": [4, 1]},)";
    for (const RectF& wall : crowd.walls) { // A name keeps it from being welded into a chain.
        objects += fmt::format(
            R"({{"type": "Block", "name": "{0} {1}", "position": [{0}, {1}], "size": [{2}, {3}], {4}}},)",
            wall.center().x, wall.center().y, wall.size().x, wall.size().y, surface);
    }
    for (const Crowd::Body& body : crowd.bodies) {
        objects += fmt::format(
            R"({{"type": "{}", "position": [{}, {}], "velocity": [{}, {}], "density": 1, {}}},)",
            crowd.round ? "Ball" : "Box", body.position.x, body.position.y, body.velocity.x,
            body.velocity.y, surface);
    }
    return fmt::format(R"({{"scene": {{"sleep": false, "gravity": [0, {}]}}, "objects": [{}]}})",
                       crowd.gravity, objects);
}

/// Returns what runs a whole tick of it.
Work makeScene(const Crowd& crowd, std::optional<int> threads) {
    const auto scene = std::make_shared<PlatformerGameScene>(levelFrom(levelText(crowd)),
                                                             Catalogue::builtIn(), threads);
    return [scene] { scene->updateWorld(scene->stepDuration()); };
}

std::pair<double, double> timeSettled(benchmark::State& state, const Work& first,
                                      const Work& second) {
    constexpr int settlingSteps = 150;
    for (int i = 0; i < settlingSteps; ++i) {
        first();
        second();
    }
    return timeInTurns(state, 10, first, second);
}

/// The arguments are the bodies and the threads.
void tick(benchmark::State& state, Crowd (*makeCrowd)(int)) {
    const Crowd crowd = makeCrowd(static_cast<int>(state.range(0)));
    const auto threads = static_cast<int>(state.range(1));
    const auto [ours, bare] =
        timeSettled(state, makeScene(crowd, threads), makeBareWorld(crowd, threads));
    state.SetLabel(fmt::format("tick {:.2f} ms, bare step {:.2f} ms: {}", ours, bare,
                               atMost(ours / bare, 1.1, "x")));
}

/// What the game does when nobody says how many, against one. The aim is for a crowd on 3.1.
void threads(benchmark::State& state, Crowd (*makeCrowd)(int)) {
    const Crowd crowd = makeCrowd(static_cast<int>(state.range(0)));
    const auto [usual, one] =
        timeSettled(state, makeScene(crowd, std::nullopt), makeScene(crowd, 1));
    state.SetLabel(fmt::format("tick {:.3f} ms, on one thread {:.3f} ms: {}", usual, one,
                               atMost(usual / one, state.range(0) >= 10'000 ? 0.65 : 1.02, "x")));
}

BENCHMARK_CAPTURE(tick, piled, piled)->Args({1000, 1})->Args({1000, 2})->Iterations(60);
BENCHMARK_CAPTURE(tick, piled, piled)->Args({10'000, 1})->Args({10'000, 2})->Iterations(12);
BENCHMARK_CAPTURE(tick, bouncing, bouncing)->Args({1000, 1})->Args({1000, 2})->Iterations(60);
BENCHMARK_CAPTURE(tick, bouncing, bouncing)->Args({10'000, 1})->Args({10'000, 2})->Iterations(12);
BENCHMARK_CAPTURE(threads, piled, piled)->Arg(100)->Arg(1000)->Iterations(60);
BENCHMARK_CAPTURE(threads, piled, piled)->Arg(10'000)->Iterations(12);
BENCHMARK_CAPTURE(threads, bouncing, bouncing)->Arg(100)->Arg(1000)->Iterations(60);

} // namespace
} // namespace cogwick::bench

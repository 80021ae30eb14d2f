// A whole step of the lab: finding the pairs, resolving them and moving the balls.

#include "Measure.h"
#include "lab/BallPit.h"

#include <fmt/format.h>

namespace cogwick::bench {
namespace {

void labStep(benchmark::State& state, lab::Algorithm rival) {
    constexpr int settlingSteps = 30; // The balls start out overlapping.
    const auto count = static_cast<std::size_t>(state.range(0));
    lab::BallPit withTree(count, lab::Algorithm::Quadtree);
    lab::BallPit other(count, lab::Algorithm::Quadtree);
    for (int i = 0; i < settlingSteps; ++i) {
        withTree.advance();
        other.advance();
    }
    other.setAlgorithm(rival);
    const auto [tree, rivals] = timeInTurns(
        state, 5, [&] { withTree.advance(); }, [&] { other.advance(); });
    state.SetLabel(
        fmt::format("{:.1f} ms, quadtree {}{}", rivals, atMost(tree, 16, " ms"),
                    rival == lab::Algorithm::Brute ? ": " + atLeast(rivals / tree, 10, "x") : ""));
}

void labThreads(benchmark::State& state) {
    constexpr int settlingSteps = 30;
    lab::BallPit usual(lab::BallPit::mostAtTheStart, lab::Algorithm::Quadtree);
    lab::BallPit alone(lab::BallPit::mostAtTheStart, lab::Algorithm::Quadtree, 1);
    for (int i = 0; i < settlingSteps; ++i) {
        usual.advance();
        alone.advance();
    }
    const auto [shared, one] = timeInTurns(
        state, 5, [&] { usual.advance(); }, [&] { alone.advance(); });
    state.SetLabel(fmt::format("{}, on one thread {:.1f} ms", atMost(shared, 6, " ms"), one));
}

BENCHMARK(labThreads)->Iterations(20);
BENCHMARK_CAPTURE(labStep, brute, lab::Algorithm::Brute)->Arg(10'000)->Arg(20'000)->Iterations(8);
BENCHMARK_CAPTURE(labStep, box2d, lab::Algorithm::Box2d)->Arg(10'000)->Arg(20'000)->Iterations(8);

} // namespace
} // namespace cogwick::bench

// How long play takes to resume after a minute has been rewound.

#include "Measure.h"
#include "replay/History.h"

#include <fmt/format.h>

namespace cogwick::bench {
namespace {

/// Thirty balls that bounce for ever in a pen, so that none sleeps.
std::string bouncingLevel() {
    std::string objects = R"({"type": "Player", "position": [-25, 1]},
        {"type": "Terrain", "points": [[-30, 0], [-20, 0], [-20, 40], [-19, 40], [-19, 0], [20, 0], [20, 40], [21, 40]]},)";
    for (int i = 0; i < 30; ++i) {
        objects += fmt::format(
            R"({{"type": "Ball", "position": [{}, {}], "velocity": [{}, 0], "restitution": 1, "friction": 0}},)",
            i - 15, 2 + i % 4 * 1.5, i % 7 - 3);
    }
    return R"({"objects": [)" + objects + "]}";
}

/// Enemies cost more than props: they steer, and look for walls and ledges.
std::string patrolledLevel() {
    std::string objects = R"({"type": "Player", "position": [-25, 4]},
        {"type": "Terrain", "points": [[-30, 3], [-20, 3], [-20, 0], [140, 0]]},)";
    for (int i = 0; i < 30; ++i) {
        objects += fmt::format(R"({{"type": "Slime", "position": [{}, 0.5]}},)", 5 * i - 15);
    }
    return R"({"objects": [)" + objects + "]}";
}

void resume(benchmark::State& state, std::string (*makeText)()) {
    PlatformerGameScene scene(levelFrom(makeText()));
    History history(scene, Recorder::Purpose::Rewind);
    scene.updateWorld(std::chrono::minutes(1));
    const double mebibytes = static_cast<double>(history.rewinder().bytes()) / (1U << 20U);

    std::vector<double> times;
    while (state.KeepRunning()) {
        times.push_back(millisecondsOf([&] {
            history.retrace();
            while (!history.isSettled()) {
                history.catchUp();
            }
        }));
    }
    state.SetLabel(fmt::format("{} steps again in {:.0f} ms; the history takes {:.1f} MiB",
                               scene.stepCount(), medianOf(times), mebibytes));
}

BENCHMARK_CAPTURE(resume, balls, bouncingLevel)->Iterations(3);
BENCHMARK_CAPTURE(resume, slimes, patrolledLevel)->Iterations(3);

} // namespace
} // namespace cogwick::bench

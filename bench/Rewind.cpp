// How long play takes to resume after a rewind: docs/inspector.md has the figures.

#include "cogwick/level/LevelReader.h"
#include "replay/Rewinder.h"

#include <fmt/format.h>

using namespace cogwick;
using namespace std::chrono_literals;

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

void measure(std::string_view name, const ReadResult& level) {
    PlatformerGameScene scene(level.level);
    Recorder recorder(scene, Recorder::Purpose::Rewind);
    Rewinder rewinder(scene, recorder);
    scene.updateWorld(60s);
    const double mebibytes = static_cast<double>(rewinder.bytes()) / (1U << 20U);
    const std::chrono::duration<double> reach = rewinder.reach();

    const auto start = std::chrono::steady_clock::now();
    rewinder.goBack(0s);
    rewinder.resume();
    while (rewinder.state() != Rewinder::State::Playing) {
        rewinder.catchUp();
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    fmt::print("{}, Box2D {}: {} steps again in {:.2f} s; {:.0f} s of history in {:.1f} MiB\n",
               name, backendVersion(), scene.stepCount(), taken.count(), reach.count(), mebibytes);
}

} // namespace

int main() {
    const Schemas schemas = Catalogue::builtIn().schemas();
    measure("30 bouncing balls", readLevel(bouncingLevel(), "balls", schemas));
    measure("30 slimes", readLevel(patrolledLevel(), "slimes", schemas));
    for (const char* name : {"first-light", "playground"}) {
        measure(name,
                readLevelFile(fmt::format("{}/levels/{}.json", COGWICK_SOURCE, name), schemas));
    }
}

// Many machines at once: carts that drive over hills, each on two sprung, driven wheels.

#include "Measure.h"

#include "cogwick/game/PlatformerGameScene.h"

#include <fmt/format.h>

namespace cogwick::bench {
namespace {

constexpr int cartSpacing = 8; // m

std::string cartLevel(int count) {
    std::string hills;
    for (int x = -10; x < cartSpacing * count + 300; ++x) {
        hills += fmt::format("[{}, {}],", x, 0.5 * std::sin(x / 4.0));
    }
    std::string carts;
    for (int i = 1; i <= count; ++i) {
        carts += fmt::format(
            R"({{"type": "Prefab", "name": "c{}", "prefab": "cart", "position": [{}, 0.6]}},)", i,
            cartSpacing * i);
    }
    return fmt::format(R"({{"prefabs": {{"cart": {{"objects": [
        {{"type": "Box", "name": "body", "position": [0, 1], "size": [3, 0.5]}},
        {{"type": "Ball", "name": "front", "position": [1, 0.5]}}, {{"type": "Ball", "name": "rear", "position": [-1, 0.5]}},
        {{"type": "Wheel", "a": "front", "b": "body", "motorSpeed": -360, "motorTorque": 20}},
        {{"type": "Wheel", "a": "rear", "b": "body", "motorSpeed": -360, "motorTorque": 20}}]}}}},
        "objects": [{{"type": "Player", "position": [0, 1.5]}}, {{"type": "Terrain", "points": [{}]}}, {}]}})",
                       hills, carts);
}

void carts(benchmark::State& state) {
    const auto count = static_cast<int>(state.range(0));
    PlatformerGameScene scene(levelFrom(cartLevel(count)));
    std::vector<double> ticks;
    while (state.KeepRunning()) {
        ticks.push_back(millisecondsOf([&] { scene.updateWorld(scene.stepDuration()); }));
    }
    int driving = 0;
    for (int i = 1; i <= count; ++i) {
        driving += scene.find<RigidObject>(fmt::format("c{}.body", i))->velocity().x > 2 ? 1 : 0;
    }
    state.SetLabel(fmt::format("{} still driving; median tick {}", driving,
                               atMost(medianOf(ticks), 1000 * scene.dt(), " ms")));
}

BENCHMARK(carts)->Arg(50)->Arg(200)->Arg(500)->Iterations(2000);

} // namespace
} // namespace cogwick::bench

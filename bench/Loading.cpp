// From a file's text to a scene that is ready to step, at full size and at a tenth of it.

#include "Measure.h"
#include "cogwick/core/Random.h"
#include "cogwick/game/PlatformerGameScene.h"

#include <fmt/format.h>
#include <malloc.h>

#include <fstream>

namespace cogwick::bench {
namespace {

/// Blocks that weld into shelves, and coins, crates and trees on them, in rows of a thousand.
std::string objectsText(int tenths) {
    std::string objects = R"({"type": "Player", "position": [0, 2]},)";
    for (int i = 0; i < tenths * 10'000; ++i) {
        constexpr std::array types{"Block", "Block", "Block", "Block",
                                   "Block", "Coin",  "Box",   "Scenery"};
        const auto kind = static_cast<std::size_t>(i) % types.size();
        const int row = i / 1000;
        objects += fmt::format(R"({{"type": "{}", "position": [{}, {}]}},)", types.at(kind),
                               i % 1000 - (kind < 5 ? 0 : 4), 4 * row + (kind < 5 ? 0 : 1));
        objects += '\n';
    }
    return R"({"objects": [)" + objects + "]}";
}

/// A Tiled map 1,000 tiles wide, with a floor of random height in every ten rows.
std::string tilesText(int tenths) {
    constexpr int width = 1000;
    const int height = tenths * 100;
    Random random(1);
    std::vector<int> floors(width);
    std::string cells;
    for (int row = 0; row < height; ++row) {
        for (std::size_t column = 0; column < floors.size(); ++column) {
            if (row % 10 == 0) {
                floors[column] =
                    column % 5 == 0 ? 6 + static_cast<int>(random.below(4)) : floors[column - 1];
            }
            cells += row % 10 >= floors[column] ? "1," : "0,";
        }
    }
    cells.pop_back();
    return fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="{1}" tilewidth="32" tileheight="32">
           <tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="1" columns="1">
           <image source="tiles.png" width="32" height="32"/></tileset>
           <layer name="ground" width="{0}" height="{1}"><data encoding="csv">{2}</data></layer></map>)",
        width, height, cells);
}

double statusMebibytes(std::string_view key) {
    std::ifstream status("/proc/self/status");
    std::string word;
    double kibibytes = 0;
    while (status >> word && word != key) {
    }
    status >> kibibytes;
    return kibibytes / 1024;
}

struct Costs {
    std::vector<double> milliseconds;
    std::vector<double> mebibytes; ///< How far the resident size rose at its highest.

    void measure(const std::string& text, std::string_view name) {
        malloc_trim(0);
        std::ofstream("/proc/self/clear_refs") << "5"; // Resets the peak.
        const double before = statusMebibytes("VmRSS:");
        std::optional<PlatformerGameScene> scene;
        milliseconds.push_back(millisecondsOf([&] { scene.emplace(levelFrom(text, name)); }));
        mebibytes.push_back(statusMebibytes("VmHWM:") - before);
    }
};

void load(benchmark::State& state, std::string (*makeText)(int), std::string_view name) {
    const std::string tenthText = makeText(1);
    const std::string wholeText = makeText(10);
    Costs tenth;
    Costs whole;
    while (state.KeepRunning()) {
        tenth.measure(tenthText, name);
        whole.measure(wholeText, name);
    }
    const double time = medianOf(whole.milliseconds);
    const double memory = medianOf(whole.mebibytes);
    state.SetLabel(fmt::format("{:.0f} ms, {}; {:.0f} MiB, {}", time,
                               atMost(time / medianOf(tenth.milliseconds), 12, "x"), memory,
                               atMost(memory / medianOf(tenth.mebibytes), 12, "x")));
}

BENCHMARK_CAPTURE(load, objects, objectsText, "bench.json")->Iterations(5);
BENCHMARK_CAPTURE(load, tiles, tilesText, "bench.tmx")->Iterations(5);

} // namespace
} // namespace cogwick::bench

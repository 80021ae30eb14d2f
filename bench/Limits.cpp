// How long it takes to refuse a level that is over a limit, and to load one that is just inside.

#include "../tests/support/LimitCases.h"
#include "Measure.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/level/LevelReader.h"

#include <unistd.h>

#include <fstream>

namespace cogwick::bench {
namespace {

void limits(benchmark::State& state) {
    const auto file =
        std::filesystem::temp_directory_path() / fmt::format("cogwick-{}.json", getpid());
    const auto secondsFor = [&](const std::string& text) {
        std::ofstream(file) << text;
        return millisecondsOf([&] {
                   if (const ReadResult read = readLevelFile(file, Catalogue::builtIn().schemas());
                       read.level) {
                       const PlatformerGameScene scene(read.level);
                   }
               }) /
               1000;
    };
    std::string lines;
    while (state.KeepRunning()) {
        for (const LimitCase& limit : limitCases()) {
            lines +=
                fmt::format("\n  {:<24} refused in {}; just inside, {:.2f} s", limit.name,
                            atMost(secondsFor(limit.text(1)), 2, " s"), secondsFor(limit.text(0)));
        }
    }
    remove(file);
    state.SetLabel(lines);
}

BENCHMARK(limits)->Iterations(1);

} // namespace
} // namespace cogwick::bench

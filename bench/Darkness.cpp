// What darkness adds to a frame on the software renderer.

#include "Measure.h"
#include "platform/Picture.h"
#include "replay/RouteDriver.h"
#include "view/GameView.h"

#include <fmt/format.h>

#include <ctime>

namespace cogwick::bench {
namespace {

std::shared_ptr<const Level> shippedWithDarkness(std::string_view name, double darkness) {
    auto level = std::make_shared<Level>(*shippedLevel(name));
    level->scene.set("darkness", darkness);
    return level;
}

/// A level that is played by its route, and drawn at 60 frames a second.
struct RoutePlay {
    RoutePlay(std::string_view name, double darkness) : scene(shippedWithDarkness(name, darkness)) {
        scene.setInputSource(&driver);
    }

    /// Returns the CPU time that drawing them took, in ms.
    double playFrames(int count) {
        std::clock_t spent = 0;
        for (int i = 0; i < count; ++i) {
            scene.updateWorld(std::chrono::microseconds(16'667));
            view.advance(1.0F / 60);
            const std::clock_t start = std::clock();
            view.render(picture.renderer(), false);
            SDL_RenderFlush(picture.renderer().sdl());
            spent += std::clock() - start;
        }
        return 1000 * static_cast<double>(spent) / CLOCKS_PER_SEC;
    }

    PlatformerGameScene scene;
    RouteDriver driver{scene};
    GameView view{scene};
    Picture picture{DataFolders(COGWICK_SOURCE)};
};

void darkFrame(benchmark::State& state, std::string_view name) {
    constexpr int warmUp = 60; // frames
    constexpr int burst = 10;
    RoutePlay day(name, 0);
    RoutePlay night(name, 1);
    day.playFrames(warmUp);
    night.playFrames(warmUp);
    double byDay = 0;
    double byNight = 0;
    while (state.KeepRunning()) {
        byDay += day.playFrames(burst);
        byNight += night.playFrames(burst);
    }
    const auto frames = static_cast<double>(state.iterations() * burst);
    state.SetLabel(fmt::format("{:.2f} ms, in the dark {:.2f} ms: {}", byDay / frames,
                               byNight / frames, atMost(byNight / byDay, 1.25, "x")));
}

BENCHMARK_CAPTURE(darkFrame, meadow, "first-light")->Iterations(90);
BENCHMARK_CAPTURE(darkFrame, works, "thin-ice")->Iterations(90);
BENCHMARK_CAPTURE(darkFrame, tower, "the-last-lamp")->Iterations(90);

} // namespace
} // namespace cogwick::bench

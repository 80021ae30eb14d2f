// What it costs to have nine more lengths of level out of view.

#include "Measure.h"
#include "platform/Picture.h"
#include "view/GameView.h"

#include <fmt/format.h>

namespace cogwick::bench {
namespace {

using namespace std::chrono_literals;

constexpr int shortLength = 400; // m

/// Rolling ground, and in every 4 m a block, a coin, a tree and a crate that soon sleeps.
std::shared_ptr<const Level> levelOfLength(int metres, bool hasCoins) {
    std::string ground;
    std::string objects = R"({"type": "Player", "position": [20.5, 1]},)";
    for (int x = 0; x < metres; x += 4) {
        ground += fmt::format("[{0}, 0], [{0}.5, -0.3], [{1}, 0], ", x, x + 1);
        objects += fmt::format(R"({{"type": "Block", "position": [{0}, 5], "size": [2, 0.5]}},
                                  {{"type": "Scenery", "sprite": "tree", "position": [{0}, 2]}},
                                  {{"type": "Box", "position": [{0}.5, 0.5]}},)",
                               x + 2);
        objects +=
            hasCoins ? fmt::format(R"({{"type": "Coin", "position": [{}, 6.5]}},)", x + 2) : "";
    }
    return levelFrom(
        fmt::format(R"({{"objects": [{} {{"type": "Terrain", "points": [{} [{}, 0]]}}]}})", objects,
                    ground, metres));
}

struct Settled {
    explicit Settled(int metres, bool hasCoins = true) : scene(levelOfLength(metres, hasCoins)) {
        scene.updateWorld(2s);
    }

    PlatformerGameScene scene;
};

struct Shown : Settled {
    using Settled::Settled;

    void paint() {
        view.render(picture.renderer(), false);
        SDL_RenderFlush(picture.renderer().sdl());
    }
    void list() {
        commands.begin(view.worldView(picture.renderer().size()));
        scene.draw(commands, 1);
    }

    GameView view{scene};
    Picture picture{DataFolders(COGWICK_SOURCE)};
    DrawList commands;
};

void longLevel(benchmark::State& state, void (Shown::*draw)()) {
    Shown small(shortLength);
    Shown large(10 * shortLength);
    const auto [once, tenfold] = timeInTurns(
        state, 10, [&] { (small.*draw)(); }, [&] { (large.*draw)(); });
    state.SetLabel(fmt::format("{:.3f} ms, ten times as long {:.3f} ms: {}", once, tenfold,
                               atMost(tenfold / once, 1.2, "x")));
}

/// Coins are sensors, which Box2D itself visits in every step.
void idleObjects(benchmark::State& state, bool hasCoins) {
    Settled small(shortLength, hasCoins);
    Settled large(10 * shortLength, hasCoins);
    const auto [once, tenfold] = timeInTurns(
        state, 10, [&] { small.scene.updateWorld(10ms); }, [&] { large.scene.updateWorld(10ms); });
    const std::size_t more = large.scene.objects().size() - small.scene.objects().size();
    state.SetLabel(
        fmt::format("tick {:.3f} ms, with {} more {:.3f} ms: {} each", once, more, tenfold,
                    atMost((tenfold - once) * 1e6 / static_cast<double>(more), 5, " ns")));
}

BENCHMARK_CAPTURE(longLevel, frame, &Shown::paint)->Iterations(20);
BENCHMARK_CAPTURE(longLevel, drawList, &Shown::list)->Iterations(200);
BENCHMARK_CAPTURE(idleObjects, all, true)->Iterations(200);
BENCHMARK_CAPTURE(idleObjects, noCoins, false)->Iterations(200);

} // namespace
} // namespace cogwick::bench

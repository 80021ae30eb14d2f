// The worst frames of the whole game: along each route of the campaign, and in a resize.

#include "Blindfold.h"
#include "Measure.h"
#include "replay/RouteDriver.h"
#include "tools/inspector/Inspector.h"
#include "ui/screens/PlayScreen.h"

#include <fmt/format.h>

#include <ctime>

namespace cogwick::bench {
namespace {

constexpr PixelSize fullHd{1920, 1080};
constexpr PixelSize fourK{3840, 2160};

/// Of this thread, so that neither the sound nor another program counts.
double cpuMillisecondsOf(const Work& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

/// A level on its route, in a window that nobody sees. SDL's software renderer puts off its drawing
/// until it is flushed, so that can be timed apart.
class UnseenGame : public Display {
public:
    UnseenGame(const std::string& level, PixelSize size)
        : _window(owned(SDL_CreateWindow("", 0, 0, size.width, size.height, 0), "open a window")),
          _renderer(owned(SDL_CreateRenderer(_window.get(), -1, SDL_RENDERER_SOFTWARE),
                          "make a renderer"),
                    _game.data,
                    [this] { return isDrawn ? SDL_GetWindowSurface(_window.get()) : nullptr; }),
          _shell(*this,
                 {_game, [this] { return std::make_unique<Inspector>(_renderer, "", false); }}),
          _scene(_shell.show<PlayScreen>(SessionDef{shippedLevel(level)}).session().scene()) {
        _renderer.allowance().setLimit(Renderer::usualAllowance);
        _scene.setInputSource(&_driver);
    }

    bool isDrawn = false; ///< Lets the light go straight onto its pixels, as in a real window.

    Renderer& renderer() override { return _renderer; }
    void present() override {}
    std::optional<SDL_Event> nextEvent() override { return std::nullopt; }
    float density() const override { return 1; }
    void setMode(const DisplayMode& /*mode*/) override {}

    void frame() { _shell.frame(std::chrono::microseconds(16'667)); }
    void draw() { SDL_RenderFlush(_renderer.sdl()); }
    void resize(PixelSize size) { SDL_SetWindowSize(_window.get(), size.width, size.height); }
    bool hasEnded() const { return _driver.hasEnded(); }
    PlatformerGameScene& scene() { return _scene; }

private:
    static Uint32 unseenVideo() {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
        SDL_SetHint(SDL_HINT_AUDIODRIVER, "dummy");
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        return SDL_INIT_VIDEO;
    }

    Subsystem _video{unseenVideo()};
    Game _game{"Cogwick",
               Catalogue::builtIn(),
               DataFolders(COGWICK_SOURCE),
               COGWICK_SOURCE "/pack.json",
               {}};
    SdlPtr<SDL_Window> _window;
    Renderer _renderer;
    Shell _shell;
    PlatformerGameScene& _scene;
    RouteDriver _driver{_scene};
};

/// The first frame, which is behind the curtain, is counted apart.
void worstFrame(benchmark::State& state, PixelSize size) {
    constexpr double aim = 8; // ms
    std::vector<double> frames;
    std::vector<double> firsts;
    std::pair<double, std::string> worst;
    while (state.KeepRunning()) {
        for (const std::string& level : campaignLevels()) {
            UnseenGame game(level, size);
            const Blindfold blindfold(game.renderer().sdl());
            firsts.push_back(cpuMillisecondsOf([&] { game.frame(); }));
            while (!game.hasEnded()) {
                game.draw();
                frames.push_back(cpuMillisecondsOf([&] { game.frame(); }));
                if (frames.back() > worst.first) {
                    worst = {frames.back(),
                             fmt::format("{} step {}", level, game.scene().stepCount())};
                }
            }
        }
    }
    state.SetLabel(
        fmt::format("{} in {}; {} of {} are over; median {:.2f} ms; first frames {:.0f} ms",
                    atMost(worst.first, aim, " ms"), worst.second,
                    std::ranges::count_if(frames, [](double time) { return time > aim; }),
                    frames.size(), medianOf(frames), medianOf(firsts)));
}

/// The frame in which the world is built again, far from the start.
void respawn(benchmark::State& state, PixelSize size) {
    std::vector<double> worst;
    while (state.KeepRunning()) {
        for (const std::string& level : campaignLevels()) {
            UnseenGame game(level, size);
            const Blindfold blindfold(game.renderer().sdl());
            worst.push_back(0);
            for (int frame = 0; frame < 1260; ++frame) {
                if (frame == 1200) {
                    game.scene().setInputSource(nullptr);
                    game.scene().post({Command::Kind::GiveUp});
                }
                const double time = cpuMillisecondsOf([&] { game.frame(); });
                worst.back() = frame >= 1200 ? std::max(worst.back(), time) : 0;
                game.draw();
            }
        }
    }
    state.SetLabel(fmt::format("median {:.1f} ms, worst {}", medianOf(worst),
                               atMost(std::ranges::max(worst), 8, " ms")));
}

/// A corner is dragged in and out for a second, and let go. These times include the drawing.
void resize(benchmark::State& state, const char* level) {
    UnseenGame game(level, fullHd);
    game.isDrawn = true;
    const auto wholeFrame = [&] {
        game.frame();
        game.draw();
    };
    std::vector<double> calm;
    std::vector<double> steps;
    std::vector<double> after;
    while (state.KeepRunning()) {
        for (int i = 0; i < 60; ++i) {
            calm.push_back(cpuMillisecondsOf(wholeFrame));
        }
        for (int i = 0; i < 60; ++i) {
            const int inset = 30 - std::abs(i - 28);
            game.resize({fullHd.width - 9 * inset, fullHd.height - 4 * inset});
            steps.push_back(cpuMillisecondsOf(wholeFrame));
        }
        while (game.renderer().allowance().hasPutOff()) {
            after.push_back(cpuMillisecondsOf(wholeFrame));
        }
    }
    state.SetLabel(fmt::format(
        "a step {}, worst {:.1f} ms; then {} frames of at most {:.1f} ms; at rest {:.1f} ms",
        atMost(medianOf(steps), 16, " ms"), std::ranges::max(steps), after.size(),
        after.empty() ? 0 : std::ranges::max(after), medianOf(calm)));
}

BENCHMARK_CAPTURE(worstFrame, 1080p, fullHd)->Iterations(1);
BENCHMARK_CAPTURE(worstFrame, 4K, fourK)->Iterations(1);
BENCHMARK_CAPTURE(respawn, 1080p, fullHd)->Iterations(1);
BENCHMARK_CAPTURE(resize, meadow, "first-light")->Iterations(1);
BENCHMARK_CAPTURE(resize, works, "thin-ice")->Iterations(1);
BENCHMARK_CAPTURE(resize, tower, "the-last-lamp")->Iterations(1);

} // namespace
} // namespace cogwick::bench

// How long play takes to resume after a rewind, three minutes into a life.

#include "Measure.h"
#include "ui/play/Session.h"

#include <fmt/format.h>

namespace cogwick::bench {
namespace {

using namespace std::chrono_literals;

/// The campaign's levels, by the cost of a tick. 0 is the lightest and 1 the heaviest.
std::string levelOfWeight(double rank) {
    static const std::vector<std::pair<double, std::string>> levels = [] {
        std::vector<std::pair<double, std::string>> timed;
        for (const std::string& name : campaignLevels()) {
            PlatformerGameScene scene(shippedLevel(name));
            scene.updateWorld(5s);
            timed.emplace_back(millisecondsOf([&] { scene.updateWorld(10s); }), name);
        }
        std::ranges::sort(timed);
        return timed;
    }();
    return levels.at(static_cast<std::size_t>(rank * static_cast<double>(levels.size() - 1)))
        .second;
}

/// Nothing is drawn. The player waits at the start, where it is safe, while the level runs.
struct LongLife {
    static constexpr std::chrono::microseconds frame{16'667};

    explicit LongLife(const std::string& level)
        : session({shippedLevel(level)}, Catalogue::builtIn(), keys) {}

    void hold(std::chrono::seconds time, bool goBack) {
        for (auto left = time / frame; left > 0; --left) {
            session.advance(frame, goBack);
        }
    }
    double millisecondsToSettle() {
        return millisecondsOf([&] {
            while (!session.isSettled()) {
                session.advance(frame);
            }
        });
    }

    InputLatch keys;
    Session session;
};

/// The argument is how many seconds it goes back. A short rewind is done five times, 3 s of play
/// apart.
void resume(benchmark::State& state, double rank) {
    const std::string name = levelOfWeight(rank);
    const std::chrono::seconds back(state.range(0));
    while (state.KeepRunning()) {
        LongLife life(name);
        const double playing = millisecondsOf([&] { life.hold(180s, false); });
        life.hold(back, true);
        std::string label =
            fmt::format("{}, {:.2f} ms a frame: {}; then", name, playing / (180s / LongLife::frame),
                        atMost(life.millisecondsToSettle(), 200, " ms"));
        for (int again = 0; again < 4 && back < 3s; ++again) {
            life.hold(3s, false);
            life.hold(back, true);
            label += fmt::format(" {:.0f},", life.millisecondsToSettle());
        }
        life.session.history().retrace();
        state.SetLabel(
            fmt::format("{} from the start {:.0f} ms", label, life.millisecondsToSettle()));
    }
}

BENCHMARK_CAPTURE(resume, heaviest, 1)->Arg(2)->Arg(10)->Arg(30)->Iterations(1);
BENCHMARK_CAPTURE(resume, median, 0.5)->Arg(2)->Arg(10)->Arg(30)->Iterations(1);

} // namespace
} // namespace cogwick::bench

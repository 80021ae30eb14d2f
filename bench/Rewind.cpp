// How long play takes to resume after a rewind, three minutes into a life.

#include "Measure.h"
#include "ui/play/Session.h"

#include <fmt/format.h>

namespace cogwick::bench {
namespace {

using namespace std::chrono_literals;

std::string heaviestLevel() {
    std::pair<double, std::string> heaviest;
    for (const std::string& name : campaignLevels()) {
        PlatformerGameScene scene(shippedLevel(name));
        scene.updateWorld(5s);
        heaviest = std::max(heaviest, {millisecondsOf([&] { scene.updateWorld(10s); }), name});
    }
    return heaviest.second;
}

/// Nothing is drawn. The player waits at the start, where it is safe, while the level runs.
void resume(benchmark::State& state) {
    constexpr std::chrono::microseconds frame{16'667};
    const std::string name = heaviestLevel();
    InputLatch keys;
    Session session({shippedLevel(name)}, Catalogue::builtIn(), keys);
    const auto hold = [&](std::chrono::seconds time, bool goBack) {
        for (auto left = time / frame; left > 0; --left) {
            session.advance(frame, goBack);
        }
    };
    const auto settle = [&] {
        return millisecondsOf([&] {
            while (!session.isSettled()) {
                session.advance(frame);
            }
        });
    };
    std::string times;
    while (state.KeepRunning()) {
        const double playing = millisecondsOf([&] { hold(180s, false); });
        times = fmt::format("{}, {:.2f} ms a frame", name, playing / (180s / frame));
        for (const std::chrono::seconds back : {2s, 10s, 55s}) {
            hold(back, true);
            times += fmt::format("; {} s back {}", back.count(), atMost(settle(), 200, " ms"));
            hold(back + 30s, false);
        }
        times += "; every 3 s, ms:";
        for (int again = 0; again < 6; ++again) {
            hold(1s, true);
            times += fmt::format(" {:.0f}", settle());
            hold(2s, false);
        }
    }
    const double share =
        180.0 * 100 /
        static_cast<double>(session.scene().stepCount() - session.scene().lifeStart().step);
    session.history().retrace();
    state.SetLabel(
        fmt::format("{}; three minutes from the start {:.0f} ms", times, share * settle()));
}

BENCHMARK(resume)->Iterations(1);

} // namespace
} // namespace cogwick::bench

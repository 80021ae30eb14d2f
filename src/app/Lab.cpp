#include "app/Commands.h"
#include "app/GameWindow.h"
#include "core/ByName.h"
#include "ui/screens/LabScreen.h"

#include <algorithm>

namespace cogwick {

int collisionLab(const Game& game, const LabOptions& options) {
    const auto algorithm = byName<lab::Algorithm>(lab::algorithmNames, options.algorithm);
    const std::size_t balls = options.balls.value_or(LabScreen::usualBalls);
    if (!options.headless) {
        const auto window = std::make_shared<GameWindow>(game, "the collision lab");
        window->shell().show<LabScreen>(balls, algorithm, options.threads);
        window->run();
        return exitDone;
    }
    lab::BallPit pit(balls, algorithm, options.threads);
    std::size_t pairs = 0;
    std::vector<float> times;
    while (times.size() < options.steps) {
        pit.advance();
        pairs += pit.lastStep().colliding;
        times.push_back(pit.lastStep().time.count());
    }
    std::ranges::sort(times);
    fmt::print("{{\"balls\":{},\"pairs\":{},\"hash\":\"{:016x}\",\"stepMs\":{:.4f}}}\n", balls,
               pairs, pit.hash(), times.empty() ? 0 : times[times.size() / 2]);
    return exitDone;
}

} // namespace cogwick

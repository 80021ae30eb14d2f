// CI runs this under ThreadSanitizer too.

#include "support/Playground.h"

#include <thread>

namespace cogwick {
namespace {

TEST(Threads, EveryForceFromAnyThreadActsExactlyOnce) {
    Playground game{playerAt({-50, 0}) +
                        R"({"type": "Box", "name": "crate", "position": [0, 0], "mass": 10})",
                    R"({"gravity": [0, 0], "sleep": false})"};
    const ObjectId crate = game.object("crate").id();
    std::atomic<int> working = 4;
    std::vector<std::jthread> pushers;
    pushers.reserve(4);
    for (int i = 0; i < 4; ++i) {
        pushers.emplace_back([&] {
            for (int push = 0; push < 500; ++push) {
                EXPECT_TRUE(game.scene.applyForce(crate, {1, 0}));
                std::this_thread::yield();
            }
            --working;
        });
    }

    while (working > 0) {
        game.step();
    }
    game.step();

    EXPECT_NEAR(game.object("crate").velocity().x, 2000 * 0.01 / 10, 2e-3);
}

TEST(Threads, ForcesRaceSafelyWithRemovalsAndRespawns) {
    Playground game{
        onFlatGround +
        R"({"type": "Fan", "position": [5, 0.25]}, {"type": "Box", "position": [5, 2]})"};
    const ObjectId firstLife = game.player().id();
    {
        const std::jthread pusher([&](const std::stop_token& stop) {
            for (std::uint32_t i = 0; !stop.stop_requested(); ++i) {
                game.scene.applyForce(static_cast<ObjectId>(i % 32), {});
                std::this_thread::yield();
            }
        });
        for (int life = 0; life < 4; ++life) {
            game.press(Action::Fire);
            game.player().kill();
            game.wait(1s);
        }
    }

    EXPECT_FALSE(game.scene.applyForce(firstLife, {1, 0}));
    EXPECT_TRUE(game.scene.applyForce(game.player().id(), {1, 0}));
}

} // namespace
} // namespace cogwick

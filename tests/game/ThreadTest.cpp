// CI runs this under ThreadSanitizer too.

#include "support/Playground.h"

#include "lab/BallPit.h"
#include "physics/EngineTasks.h"
#include "replay/History.h"

#include <numeric>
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

TEST(Threads, AForceIsTakenWhileAnEarlierPartOfTheLifeIsSimulatedAgain) {
    Playground game{onFlatGround};
    History history(game.scene, Recorder::Purpose::Rewind);
    game.wait(16s);
    game.scene.post({.kind = Command::Kind::Spawn, .vector = {5, 5}, .text = "Box"});
    game.step();
    const ObjectId late = game.all("Box").at(0)->id();
    std::atomic<int> taken = 0;
    {
        const std::jthread pusher([&](const std::stop_token& stop) {
            for (; !stop.stop_requested(); ++taken) {
                ASSERT_TRUE(game.scene.applyForce(late, {}));
                std::this_thread::yield();
            }
        });
        while (history.prepareToGoBack() || (taken == 0 && !HasFailure())) {
        }
    }
    EXPECT_GT(taken, 0);
}

/// A heap that falls through one-way ledges onto ground with seams, past coins, and is shot at. So
/// pre-solve is asked from the narrow phase and from both kinds of sweep.
std::shared_ptr<const Level> crowdedLevel() {
    std::string objects = playerAt({-40, 0.8F});
    Random random(1);
    for (int i = -45; i < 45; ++i) {
        objects += fmt::format(
            R"({{"type": "Block", "name": "floor {0}", "position": [{0}, -0.5], "size": [1, 1]}},
               {{"type": "Block", "position": [{0}, {1}], "size": [0.9, 0.2], "oneWay": true}},
               {{"type": "Coin", "position": [{0}, 1.5]}},)",
            i, 3 + i % 2);
    }
    for (int i = 0; i < 360; ++i) {
        const int row = i / 60;
        objects += fmt::format(
            R"({{"type": "{}", "position": [{}, {}], "velocity": [{}, {}], "oneWay": {}}},)",
            i % 3 == 0 ? "Ball" : "Box", 1.2 * (i % 60 - 30), 6 + 1.3 * row, random.between(-9, 9),
            random.between(-70, 5), i % 7 == 0);
    }
    return levelOf(objects);
}

TEST(Threads, AnyNumberOfThemGivesTheSameHashes) {
    const std::shared_ptr<const Level> level = crowdedLevel();
    const auto hashesWith = [&](std::optional<int> threads) {
        PlatformerGameScene scene(level, Catalogue::builtIn(), threads);
        std::vector<std::uint64_t> hashes;
        for (int step = 0; step < 60; ++step) {
            scene.updateWorld(scene.stepDuration());
            hashes.push_back(scene.stateHash());
        }
        return hashes;
    };
    const std::vector<std::uint64_t> alone = hashesWith(1);

    for (const std::optional<int> threads :
         {std::optional(2), std::optional(64), std::optional<int>()}) {
        EXPECT_EQ(hashesWith(threads), alone) << threads.value_or(0);
    }
}

TEST(Threads, TheLabGivesTheSameBallsAndCountsOnAnyNumber) {
    for (const lab::Algorithm algorithm : {lab::Algorithm::Quadtree, lab::Algorithm::Box2d}) {
        lab::BallPit alone(2000, algorithm, 1);
        lab::BallPit shared(2000, algorithm, 4);
        for (int step = 0; step < 8; ++step) {
            alone.advance();
            shared.advance();

            ASSERT_EQ(shared.hash(), alone.hash());
            ASSERT_EQ(shared.lastStep().tested, alone.lastStep().tested);
        }
    }
}

// As Box2D 3.1 uses them, which a build on 2.4 would otherwise never do.
TEST(Threads, TheEnginesTasksDoEachItemOnceAndLetFollowersWaitForTheirLeader) {
    struct Shared {
        std::vector<int> timesDone = std::vector<int>(1000);
        std::vector<int> itemsOfWorker;
        std::atomic<bool> hasLed = false;
    };
    const auto count = [](int first, int end, std::uint32_t worker, void* context) {
        Shared& shared = *static_cast<Shared*>(context);
        for (int item = first; item < end; ++item) {
            ++shared.timesDone.at(static_cast<std::size_t>(item));
            ++shared.itemsOfWorker.at(worker);
        }
    };
    const auto lead = [](int, int, std::uint32_t, void* context) {
        static_cast<Shared*>(context)->hasLed = true;
    };
    const auto follow = [](int, int, std::uint32_t, void* context) {
        while (!static_cast<Shared*>(context)->hasLed) {
            std::this_thread::yield();
        }
    };
    EngineTasks tasks(4);
    b2WorldDef def = b2DefaultWorldDef();
    tasks.serve(def, 0);
    tasks.expect(0);
    if (def.enqueueTask == nullptr) {
        GTEST_SKIP() << "needs two cores and oneTBB";
    }

    for (int step = 0; step < 200; ++step) {
        Shared shared{.itemsOfWorker = std::vector<int>(static_cast<std::size_t>(def.workerCount))};
        const std::array handles{def.enqueueTask(count, 1000, 16, &shared, def.userTaskContext),
                                 def.enqueueTask(lead, 1, 1, &shared, def.userTaskContext),
                                 def.enqueueTask(follow, 1, 1, &shared, def.userTaskContext),
                                 def.enqueueTask(follow, 1, 1, &shared, def.userTaskContext)};
        for (void* handle : handles) {
            if (handle != nullptr) {
                def.finishTask(handle, def.userTaskContext);
            }
        }

        ASSERT_THAT(shared.timesDone, testing::Each(1));
        ASSERT_EQ(std::reduce(shared.itemsOfWorker.begin(), shared.itemsOfWorker.end()), 1000);
    }
}

} // namespace
} // namespace cogwick

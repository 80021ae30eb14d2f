#include "lab/BallPit.h"
#include "support/Process.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cogwick::lab {
namespace {

/// Tiny and huge, some on the lines where cells meet, and some on top of each other.
std::vector<Ball> awkwardBalls(Random& random) {
    std::vector<Ball> balls{{{0, 0}, {}, 0.1F}, {{32, 32}, {}, 0.1F}}; // They fix the root cell.
    for (std::size_t left = random.below(400); left > 0; --left) {
        const auto place = [&] {
            return random.chance(0.5F) ? static_cast<float>(4 * random.below(9))
                                       : random.between(0, 32);
        };
        const Ball ball{{place(), place()},
                        {},
                        random.chance(0.03F) ? random.between(2, 9) : random.between(0.01F, 0.6F)};
        balls.insert(balls.end(), random.chance(0.01F) ? 40 : 1, ball);
    }
    return balls;
}

Vec2 momentumOf(const Ball& ball) {
    return ball.velocity * ball.mass();
}

float energyOf(const Ball& ball) {
    return dot(ball.velocity, momentumOf(ball)) / 2;
}

TEST(BroadPhases, BothFindEveryTouchingPairOnceAndInOrder) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const std::vector<Ball> balls = awkwardBalls(random);
        std::vector<Pair> expected;
        for (std::uint32_t a = 0; a < balls.size(); ++a) {
            for (std::uint32_t b = a + 1; b < balls.size(); ++b) {
                const Vec2 offset = balls[b].position - balls[a].position;
                if (touch(offset.x, offset.y, balls[a].radius + balls[b].radius)) {
                    expected.push_back({a, b});
                }
            }
        }

        std::vector<Pair> byTree;
        TreeSearch().search(balls, byTree);
        std::vector<Pair> byForce;
        BruteForce force;
        for (force.begin(balls); !force.isDone();) {
            force.search(1000, byForce);
        }

        ASSERT_TRUE(byTree == expected) << seed;
        ASSERT_TRUE(byForce == expected) << seed;
    }
}

TEST(Bounce, ConservesMomentumAndEnergyAndLeavesSeparatingBallsAlone) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const auto any = [&] { return Vec2{random.between(-1, 1), random.between(-1, 1)}; };
        const Ball a{any() / 4, any(), random.between(0.4F, 2)};
        const Ball b{i % 10 == 0 ? a.position : any() / 4, any(), random.between(0.4F, 2)};
        Ball newA = a;
        Ball newB = b;

        resolve(newA, newB);

        const Vec2 apart = newB.position - newA.position;
        ASSERT_NEAR(length(apart), a.radius + b.radius, 1e-4);
        ASSERT_LT(length(momentumOf(newA) + momentumOf(newB) - momentumOf(a) - momentumOf(b)),
                  1e-4);
        ASSERT_NEAR(energyOf(newA) + energyOf(newB), energyOf(a) + energyOf(b), 1e-4);
        ASSERT_GT(dot(newB.velocity - newA.velocity, apart), -1e-4);
        if (dot(b.velocity - a.velocity, apart) > 1e-4F) {
            ASSERT_TRUE(newA.velocity == a.velocity && newB.velocity == b.velocity);
        }
    }
}

TEST(BallPit, NoBallEscapesAndSwitchingDisturbsNone) {
    BallPit pit(600, Algorithm::Brute);
    for (int step = 0; step < 180; ++step) {
        if (step % 30 == 0) {
            const std::uint64_t before = pit.hash();
            pit.setAlgorithm(static_cast<Algorithm>(step / 30 % 3));
            ASSERT_EQ(pit.hash(), before);
        }
        const std::vector<Ball> before = pit.balls();
        pit.pour(BallPit::room.min);

        pit.advance();

        ASSERT_EQ(pit.balls().size(), before.size() + 1);
        for (std::size_t i = 0; i < before.size(); ++i) {
            const Ball& ball = pit.balls()[i];
            ASSERT_TRUE(BallPit::room.grown(1e-4F - ball.radius).contains(ball.position));
            ASSERT_LT(length(ball.position - before[i].position), 1.5F);
        }
    }
}

TEST(BallPit, ASearchThatOutlastsItsBudgetGoesOnLaterToTheSameResult) {
    BallPit hurried(3000, Algorithm::Brute);
    BallPit patient(3000, Algorithm::Quadtree);
    int calls = 1;

    for (; !hurried.advance({}); ++calls) {
        ASSERT_EQ(hurried.hash(), patient.hash());
    }
    patient.advance();

    EXPECT_GT(calls, 3);
    EXPECT_EQ(hurried.hash(), patient.hash());
    EXPECT_EQ(hurried.lastStep().tested, 3000 * 2999 / 2);
    EXPECT_LT(patient.lastStep().tested, hurried.lastStep().tested / 20);
}

TEST(LabCommand, BruteForceAndTheQuadtreePrintTheSamePairsAndHash) {
    const auto run = [](const char* algorithm) {
        return nlohmann::json::parse(runCogwick({"lab", "--headless", "--balls", "700", "--steps",
                                                 "60", "--algorithm", algorithm})
                                         .out);
    };
    const nlohmann::json brute = run("brute");
    const nlohmann::json tree = run("quadtree");
    const nlohmann::json engine = run("box2d");

    EXPECT_EQ(brute.at("balls"), 700);
    EXPECT_GT(brute.at("stepMs"), 0);
    EXPECT_EQ(brute.at("hash"), tree.at("hash"));
    EXPECT_EQ(brute.at("pairs"), tree.at("pairs"));
    EXPECT_NEAR(engine.at("pairs").get<double>() / tree.at("pairs").get<double>(), 1, 0.4);
    EXPECT_EQ(runCogwick({"lab", "--headless", "--algorithm", "guess"}).status, 2);
}

} // namespace
} // namespace cogwick::lab

// The faults on walls, seams and slopes that players of Box2D platformers report most.

#include "cogwick/core/Random.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

using Kind = GameEvent::Kind;

float rise(float degrees, float run) {
    return std::tan(toRadians(degrees)) * run;
}

/// Flat ground up to x = 5, then a slope for 40 m.
std::string slope(float degrees) {
    const Vec2 top = Vec2{5, 0} + rotated({40, 0}, toRadians(degrees));
    return fmt::format(
        R"({{"type": "Terrain", "points": [[-20, 0], [5, 0], [{}, {}], [90, {}]]}},)", top.x, top.y,
        top.y);
}

/// A player just off the middle of that slope.
std::string playerOnSlope(float degrees) {
    return playerAt(Vec2{5, 0.4F} + rotated({20, 0.42F}, toRadians(degrees)));
}

TEST(Walls, HoldingTowardOneKeepsFallingAndIsNeverGround) {
    std::string stack;
    for (int i = 0; i < 20; ++i) {
        stack += fmt::format(R"({{"type": "Block", "name": "b{}", "position": [1, {}.5]}},)", i, i);
    }
    for (const std::string& wall :
         {std::string(R"({"type": "Block", "position": [1, 10], "size": [1, 20]})"),
          std::string(R"({"type": "Terrain", "name": "w", "points": [[0.5, 20], [2, 20]]})"),
          stack}) {
        Playground game{playerAt({0, 18}) + flatGround + wall};
        game.hold(Action::Right);
        game.wait(200ms);

        game.wait(3s, [&] {
            ASSERT_FALSE(game.player().onGround());
            ASSERT_LT(game.velocity().y, -3);
        });
    }
}

TEST(Walls, CatchingALedgesCornerEndsOnTheLedgeOrOnTheFloor) {
    for (int centimetres = 0; centimetres < 100; centimetres += 3) {
        Playground game{playerAt({0.1F, 10 + static_cast<float>(centimetres) / 100}) + flatGround +
                        R"({"type": "Block", "position": [20.5, 5], "size": [40, 10]})"};
        game.hold(Action::Right);

        game.wait(3500ms, [&] {
            ASSERT_TRUE(!game.player().onGround() || game.feet() > 9.8 || game.feet() < 0.05)
                << game.feet();
        });

        EXPECT_TRUE(game.player().onGround() && (game.position().x > 2 || game.feet() < 0.05))
            << centimetres;
    }
}

std::string rowOfBlocks(const std::function<std::string(int)>& moreFields) {
    std::string blocks;
    for (int i = -2; i < 104; ++i) {
        blocks +=
            fmt::format(R"({{"type": "Block", "position": [{}, -0.5], {}}},)", i, moreFields(i));
    }
    return blocks;
}

const std::array<std::string, 3> seamyFloors{
    rowOfBlocks([](int) { return ""; }),
    rowOfBlocks([](int i) { return fmt::format(R"("name": "b{}")", i); }),
    rowOfBlocks(
        [](int i) { return i % 2 == 0 ? R"("material": "wood")" : R"("material": "metal")"; }),
};

TEST(Seams, RunningOverAHundredBlocksNeitherHopsNorSlows) {
    for (const std::string& floor : seamyFloors) {
        for (const float start : {0.0F, 0.013F, 0.037F}) {
            Playground game{playerAt({start, 0.8F}) + floor};
            game.settle();
            const float resting = game.feet();
            game.hold(Action::Run);
            game.hold(Action::Right);
            game.wait(200ms);

            game.wait(9900ms, [&] {
                ASSERT_NEAR(game.feet(), resting, 0.02) << floor.substr(0, 70);
                ASSERT_GT(game.velocity().x, 9.5) << floor.substr(0, 70);
            });
        }
    }
}

TEST(Seams, APushedBoxDoesNotSnag) {
    for (const std::string& floor : seamyFloors) {
        SCOPED_TRACE(floor.substr(0, 70));
        Playground game{playerAtOrigin + floor +
                        R"({"type": "Box", "name": "crate", "position": [1, 0.5]})"};
        game.hold(Action::Right);
        game.wait(1s);

        game.wait(15s, [&] {
            ASSERT_GT(game.object("crate").velocity().x, 5.5);
            ASSERT_NEAR(game.object("crate").position().y, 0.5, 0.03);
        });
    }
}

TEST(Seams, OnlyUnnamedBlocksOfOneMaterialAreWelded) {
    EXPECT_EQ(Playground(playerAtOrigin + seamyFloors[0]).all("Block").size(), 1);
    EXPECT_EQ(Playground(playerAtOrigin + seamyFloors[1]).all("Block").size(), 106);
    EXPECT_EQ(Playground(playerAtOrigin + seamyFloors[2]).all("Block").size(), 106);
}

TEST(Seams, ACrateSlidesFromGroundOntoOtherGroundAndMachines) {
    Playground game{playerAtOrigin + R"({"type": "Box", "name": "crate", "position": [1, 0.5]},
        {"type": "Terrain", "points": [[-5, 0], [10, 0]]}, {"type": "Terrain", "points": [[10, 0], [15, 0]], "material": "metal"},
        {"type": "Platform", "position": [16.5, -0.25]}, {"type": "Conveyor", "position": [21, -0.25], "speed": 0},
        {"type": "Terrain", "points": [[24, 0], [60, 0]]})"};
    game.hold(Action::Right);
    game.wait(1s);

    game.wait(4s, [&] { ASSERT_GT(game.object("crate").velocity().x, 5.5) << game.position().x; });
}

const std::string hills = fmt::format(
    R"({{"type": "Terrain", "points": [[-9, 0], [5, 0], [9, {0}], [12, {0}], [16, 0], [20, {1}], [24, 0], [27, 0], [30, {2}], [33, 0], [60, 0]]}},)",
    rise(20, 4), rise(30, 4), rise(50, 3));

TEST(Slopes, SpeedIsContinuousAndThePlayerGroundedOverJoinsAndCrests) {
    for (const auto& [run, speed] : {std::pair(false, 6.0), {true, 10.0}}) {
        Playground game{playerAtOrigin + hills};
        game.settle();
        if (run) {
            game.hold(Action::Run);
        }
        game.hold(Action::Right);
        game.wait(200ms);

        while (game.position().x < 38) {
            game.step();
            ASSERT_TRUE(game.player().onGround()) << game.position().x;
            ASSERT_NEAR(length(game.velocity()), speed, speed * 0.05) << game.position().x;
        }
    }
}

TEST(Slopes, ASharpValleyIsRunThroughAtFullSpeed) {
    for (const auto& [run, speed] : {std::pair(false, 6.0), {true, 10.0}}) {
        for (const float start : {-4.0F, -4.03F, -4.06F}) {
            Playground game{playerAt({start, 0.97F - start}) +
                            R"({"type": "Terrain", "points": [[-9, 9], [0, 0], [20, 20]]})"};
            game.settle();
            if (run) {
                game.hold(Action::Run);
            }
            game.hold(Action::Right);
            game.wait(200ms);

            game.wait(1s, [&, expected = speed] {
                ASSERT_TRUE(game.player().onGround());
                ASSERT_NEAR(length(game.velocity()), expected, expected * 0.05)
                    << game.position().x;
            });
        }
    }
}

TEST(Slopes, ThePlayerCanJumpOnEveryStepOverACrestAndDownhill) {
    const std::string level = playerAt({26, 0.8F}, R"("coyoteTime": 0, "jumpBuffer": 0)") + hills;
    for (int steps = 40; steps < 130; ++steps) {
        Playground game{level};
        game.hold(Action::Run);
        game.hold(Action::Right);
        game.wait(steps * 10ms);

        game.press(Action::Jump);

        ASSERT_GT(game.velocity().y, 17) << "at x = " << game.position().x;
    }
}

TEST(Slopes, UpToFiftyDegreesAreWalkedAndSteeperOnesAreNot) {
    for (const float degrees : {30.0F, 50.0F, 52.0F, 60.0F, 75.0F}) {
        Playground game{playerAtOrigin + slope(degrees)};
        game.hold(Action::Run);
        game.hold(Action::Right);

        const float highest = game.highestFeetIn(4s);

        EXPECT_TRUE(degrees <= 50 ? highest > 15 : highest < 1) << degrees << " rose " << highest;
    }
}

TEST(Slopes, SteepOnesSlideAndWallMovesBeginAtEightyDegrees) {
    for (const float degrees : {52.0F, 65.0F, 78.0F, 80.0F, 86.0F}) {
        Playground game{playerOnSlope(degrees) + slope(degrees)};
        const float start = game.feet();
        game.hold(Action::Right);

        game.wait(500ms, [&] { ASSERT_FALSE(game.player().onGround()); });
        EXPECT_LT(game.feet(), start - 1) << degrees;
        EXPECT_EQ(game.player().stance() == Player::Stance::WallSliding, degrees >= 80) << degrees;
        game.press(Action::Jump);

        EXPECT_EQ(game.count(Kind::Jumped), degrees >= 80 ? 1 : 0) << degrees;
    }
}

TEST(Slopes, IdlingDoesNotDrift) {
    for (const float degrees : {10.0F, 40.0F, 50.0F}) {
        Playground game{playerOnSlope(degrees) + slope(degrees)};
        game.settle();
        const Vec2 start = game.position();

        game.wait(10s);

        EXPECT_THAT(game.position(), IsNear(start, 0.01F)) << degrees;
    }
}

TEST(Slopes, LandingOnOneDoesNotSlide) {
    Playground game{playerAt({15, 20}) + slope(40)};

    game.settle();

    EXPECT_NEAR(game.position().x, 15, 0.05);
}

TEST(SunkenStart, EndsOnTheGroundAndIsNeverALaunch) {
    for (const float depth : {0.02F, 0.04F, 0.06F, 0.1F, 0.3F, 0.36F, 0.6F, 0.8F, 1.4F}) {
        for (const bool walks : {false, true}) {
            Playground game{playerAt({0, 0.8F - depth}) + flatGround};
            if (walks) {
                game.hold(Action::Right);
            }

            game.wait(600ms, [&] { ASSERT_LT(game.feet(), 0.05) << depth; });

            EXPECT_NEAR(game.feet(), 0, 0.02) << depth;
        }
    }
}

TEST(ThinWalls, NeitherADashNorTheFastestFallPassesThrough) {
    Random random(3);
    for (const char* scene : {R"({"dt": 0.01})", R"({"dt": 0.0333})"}) {
        for (const char* type : {R"("Block")", R"("Platform")", R"("Box", "kinematic": true)"}) {
            for (int attempt = 0; attempt < 6; ++attempt) {
                const float place = random.between(0.5F, 3);
                Playground dasher{
                    playerAt({0, 0}) +
                        fmt::format(R"({{"type": {}, "position": [{}, 0], "size": [0.1, 40]}})",
                                    type, place),
                    scene};
                dasher.press(Action::Dash);
                dasher.wait(400ms);
                EXPECT_LT(dasher.position().x, place - 0.4) << type << scene;

                Playground faller{
                    playerAt({0, 20 + place}) +
                        fmt::format(R"({{"type": {}, "position": [0, -0.05], "size": [9, 0.1]}})",
                                    type),
                    scene};
                faller.wait(2s);
                EXPECT_NEAR(faller.feet(), 0, 0.03) << type << scene;
            }
        }
    }
}

TEST(Mashing, NeverGivesASecondImpulseFromOneTakeOff) {
    for (
        const std::string& ground :
        {flatGround, slope(45),
         std::string(
             R"({"type": "Platform", "position": [0, -0.25], "size": [200, 0.5], "oneWay": true})"),
         std::string(
             R"({"type": "Box", "position": [0, -0.5], "size": [200, 1]}, {"type": "Terrain", "points": [[-200, -1], [200, -1]]})")}) {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            Playground game{playerAtOrigin + ground};
            Random random(seed);
            game.settle();
            game.hold(Action::Right);

            game.wait(4s, [&] {
                game.release(Action::Jump);
                if (random.chance(0.4F + 0.3F * static_cast<float>(seed))) {
                    game.hold(Action::Jump);
                }
                ASSERT_LT(game.velocity().y, 19);
            });

            EXPECT_GE(game.count(Kind::Jumped), 4);
            EXPECT_LE(game.count(Kind::Jumped), game.count(Kind::Landed));
        }
    }
}

} // namespace
} // namespace cogwick

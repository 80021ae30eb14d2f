// The figures in docs/playing.md.

#include "support/Playground.h"

namespace cogwick {
namespace {

using Kind = GameEvent::Kind;

const std::string ledge =
    playerAtOrigin + R"({"type": "Terrain", "points": [[-9, 0], [2, 0], [2, -30], [90, -30]]},)";
const std::string tallWall =
    R"({"type": "Terrain", "points": [[-200, 0], [3, 0], [3, 60], [9, 60]]},)";

TEST(PlayerRun, ReachesAndShedsItsSpeedWithinFifteenHundredths) {
    for (const auto& [run, speed] : {std::pair(false, 6), {true, 10}}) {
        Playground game{onFlatGround};
        game.settle();
        if (run) {
            game.hold(Action::Run);
        }

        game.hold(Action::Right);
        game.wait(150ms);
        EXPECT_NEAR(game.velocity().x, speed, 0.01);
        game.wait(1s);
        EXPECT_NEAR(game.velocity().x, speed, 0.01);
        game.release(Action::Right);
        game.wait(150ms);

        EXPECT_NEAR(game.velocity().x, 0, 0.01);
    }
}

TEST(PlayerJump, HeldItRisesItsHeightAndLandsWithinNineTenths) {
    Playground game{onFlatGround};
    game.settle();
    game.hold(Action::Jump);
    float highest = 0;

    const float airTime = game.waitUntil([&] {
        highest = std::max(highest, game.feet());
        return highest > 1 && game.player().onGround();
    });

    EXPECT_NEAR(highest, 3.6, 0.04);
    EXPECT_LE(airTime, 0.9);
    EXPECT_EQ(game.scene.gravity().y, -24);
}

TEST(PlayerJump, KeepsItsHeightAtAnyStepAndTuning) {
    for (const char* scene :
         {R"({"dt": 0.001})", R"({"dt": 0.0333})", R"({"gravity": [0, -9.8]})"}) {
        Playground game{playerAt({0, 0.8F}, R"("jumpHeight": 5)") + flatGround, scene};
        game.settle();

        game.hold(Action::Jump);

        EXPECT_NEAR(game.highestFeetIn(2s), 5, 0.1) << scene;
    }
}

TEST(PlayerJump, ATapRisesUnderOneAndAHalfMetres) {
    for (const auto tap : {10ms, 50ms}) {
        Playground game{onFlatGround};
        game.settle();

        game.hold(Action::Jump);
        game.wait(tap);
        game.release(Action::Jump);

        EXPECT_THAT(game.highestFeetIn(1s), testing::AllOf(testing::Gt(0.5), testing::Lt(1.5)));
    }
}

TEST(PlayerJump, FloatsAtTheApexAndFallsNoFasterThanItsCap) {
    Playground game{ledge};
    game.settle();
    game.hold(Action::Jump);
    game.hold(Action::Right);
    const auto gravityNow = [&] {
        const float before = game.velocity().y;
        game.step();
        return (before - game.velocity().y) / game.scene.dt();
    };

    game.wait(100ms);
    EXPECT_NEAR(gravityNow(), 50.4, 0.1);
    game.waitUntil([&] { return game.velocity().y < 1; });
    EXPECT_NEAR(gravityNow(), 25.2, 0.1);
    game.waitUntil([&] { return game.feet() < -25; });

    EXPECT_NEAR(game.velocity().y, -24, 0.01);
}

TEST(PlayerJump, WorksForATenthOfASecondAfterALedge) {
    for (const auto& [late, works] : {std::pair(90ms, true), {110ms, false}}) {
        Playground game{ledge};
        game.settle();
        game.hold(Action::Right);
        game.waitUntil([&] { return !game.player().onGround(); });
        game.wait(late);

        game.press(Action::Jump);

        EXPECT_EQ(game.velocity().y > 10, works) << late.count();
    }
}

TEST(PlayerJump, IsRememberedForATenthOfASecondBeforeLanding) {
    const std::string drop = playerAt({0, 5}) + flatGround;
    Playground rehearsal{drop};
    rehearsal.waitUntil([&] { return rehearsal.player().onGround(); });

    for (const auto& [stepsEarly, jumps] : {std::pair(9, 1), {11, 0}}) {
        Playground game{drop};
        game.waitUntil([&, early = stepsEarly] {
            return game.scene.stepCount() == rehearsal.scene.stepCount() - early;
        });

        game.hold(Action::Jump);
        game.wait(500ms);

        EXPECT_EQ(game.count(Kind::Jumped), jumps) << stepsEarly;
    }
}

TEST(PlayerJump, SlipsRoundACeilingCornerClippedByAQuarterMetre) {
    for (const float side : {-1.0F, 1.0F}) {
        for (const auto& [overlap, slips] : {std::pair(0.05F, true),
                                             {0.15F, true},
                                             {0.25F, true},
                                             {0.38F, false},
                                             {0.6F, false}}) {
            Playground game{
                onFlatGround +
                fmt::format(R"({{"type": "Block", "position": [{}, 3.5], "size": [2, 1]}})",
                            side * (1.4F - overlap))};
            game.settle();

            game.hold(Action::Jump);

            const float highest = game.highestFeetIn(1s);
            EXPECT_TRUE(slips ? highest > 3.55 : highest < 2) << overlap << " rose " << highest;
        }
    }
}

TEST(PlayerJump, KeepsTheMomentumOfMovingGround) {
    Playground game{
        playerAtOrigin +
        R"({"type": "Platform", "name": "lift", "position": [0, -0.25], "path": [[200, 39.75]], "speed": 8})"};
    game.wait(1s);
    const float spot = game.position().x - game.object("lift").position().x;
    game.hold(Action::Jump);

    game.wait(400ms);
    EXPECT_NEAR(game.velocity().x, game.object("lift").velocity().x, 0.01);
    EXPECT_NEAR(game.feet() - game.object("lift").position().y - 0.25, 3.6, 0.1);
    game.settle();

    EXPECT_NEAR(game.position().x - game.object("lift").position().x, spot, 0.1);
}

TEST(PlayerJump, RunningOffALedgeIsNotPulledRoundItsCorner) {
    Playground game{ledge};
    game.settle();
    game.hold(Action::Run);

    game.holdUntil(Action::Right, [&] { return game.position().x > 3; });

    EXPECT_GT(game.feet(), -0.3);
    EXPECT_NEAR(game.velocity().x, 10, 0.1);
}

TEST(PlayerJump, CanLeaveANotchBetweenSteepSlopes) {
    Playground game{playerAt({0.2F, 3}) +
                    R"({"type": "Terrain", "points": [[-2, 4], [0, 0], [2, 4]]})"};
    game.wait(2s);
    ASSERT_FALSE(game.player().onGround());

    game.hold(Action::Jump);

    EXPECT_GT(game.highestFeetIn(1s), 3.9);
}

TEST(WallMoves, SlidingIsSlowAndAJumpKicksOffTheWall) {
    Playground game{playerAt({2, 30}) + tallWall};
    game.hold(Action::Right);
    game.wait(1s);
    EXPECT_EQ(game.player().stance(), Player::Stance::WallSliding);
    EXPECT_NEAR(game.velocity().y, -4, 0.01);
    const float start = game.feet();

    game.hold(Action::Jump);
    game.wait(150ms);

    EXPECT_LT(game.position().x, 1.5);
    EXPECT_NEAR(game.highestFeetIn(400ms) - start, 3, 0.1);
}

TEST(PlayerDash, CoversFourMetresOnTheGroundAndInTheAir) {
    for (const float height : {0.8F, 20.0F}) {
        Playground game{playerAt({0, height}) + flatGround};
        game.wait(100ms);

        game.press(Action::Dash);
        game.wait(400ms);

        EXPECT_NEAR(game.position().x, 4, 0.15) << height;
    }
}

TEST(PlayerDash, WorksOncePerTimeInTheAirAndHasACooldown) {
    Playground game{playerAt({0, 30}) + flatGround};
    const auto mash = [&] {
        game.release(Action::Dash);
        game.hold(Action::Dash);
    };

    game.waitUntil([&] {
        mash();
        return game.player().onGround();
    });
    EXPECT_EQ(game.count(Kind::Dashed), 1);
    game.wait(900ms, mash);

    EXPECT_EQ(game.count(Kind::Dashed), 3);
}

TEST(Ladder, IsClimbedHeldStoodOnDescendedAndJumpedFrom) {
    Playground game{onFlatGround + R"({"type": "Ladder", "position": [0.3, 3], "size": [0.8, 6]})"};
    game.settle();

    game.holdUntil(Action::Up, [&] { return game.feet() > 3; });
    game.wait(1s);
    EXPECT_THAT(game.position(), IsNear(Vec2{0.3F, 3.9F}, 0.15F));

    game.hold(Action::Up);
    game.wait(2s);
    game.release(Action::Up);
    EXPECT_TRUE(game.player().onGround());
    EXPECT_NEAR(game.feet(), 6, 0.03);

    game.hold(Action::Down);
    game.wait(2s);
    game.release(Action::Down);
    EXPECT_EQ(game.player().stance(), Player::Stance::Grounded);
    EXPECT_NEAR(game.feet(), 0, 0.03);

    game.holdUntil(Action::Up, [&] { return game.feet() > 1; });
    game.hold(Action::Jump);
    EXPECT_GT(game.highestFeetIn(500ms), 4.5);
}

TEST(Ladder, DownAndJumpLetsGoAndALeapIsNotGrabbedFrom) {
    Playground game{onFlatGround + R"({"type": "Ladder", "position": [0, 15], "size": [0.8, 30]})"};
    game.hold(Action::Up);
    game.wait(2s);
    game.hold(Action::Jump);
    game.wait(250ms, [&] { ASSERT_EQ(game.player().stance(), Player::Stance::Airborne); });
    game.waitUntil([&] { return game.player().stance() == Player::Stance::Climbing; });
    game.keys.clear();

    game.hold(Action::Down);
    game.wait(100ms);
    game.press(Action::Jump);
    game.wait(300ms);

    EXPECT_LT(game.velocity().y, -15);
}

TEST(Gravity, TurnedUpwardLiftsThePlayerOffTheGround) {
    Playground game{onFlatGround};
    game.settle();

    game.scene.setGravity({0, 5});

    EXPECT_NEAR(game.highestFeetIn(1s), 5 * 2.1 / 2, 0.1);
}

TEST(Materials, AnIcySlopeSlidesAnIdlerButCanBeClimbed) {
    Playground game{playerAt({0, 0.9F}) +
                    R"({"type": "Terrain", "points": [[-40, -20], [40, 20]], "material": "ice"})"};
    game.wait(500ms);
    EXPECT_LT(game.velocity().x, -3);

    game.holdUntil(Action::Right, [&] { return game.position().x > 5; });

    EXPECT_EQ(game.deaths(), 0);
}

TEST(Materials, IceIsSlippery) {
    Playground game{playerAtOrigin +
                    R"({"type": "Terrain", "points": [[-9, 0], [90, 0]], "material": "ice"})"};
    game.settle();
    game.hold(Action::Right);
    EXPECT_GT(game.waitUntil([&] { return game.velocity().x > 5.9; }), 0.5);
    const float start = game.position().x;

    game.release(Action::Right);
    game.wait(2s);

    EXPECT_GT(game.position().x - start, 1.5);
}

TEST(Materials, RubberBouncesThePlayerWhoCanStillJumpFromIt) {
    Playground game{
        playerAt({0, 4.8F}) +
        R"({"type": "Block", "position": [0, -0.5], "size": [9, 1], "material": "rubber"})"};
    game.waitUntil([&] { return game.velocity().y > 0; });
    EXPECT_NEAR(game.highestFeetIn(500ms), 4 * 0.8 * 0.8, 0.3);

    game.waitUntil([&] { return game.velocity().y > 0; });
    game.hold(Action::Jump);

    EXPECT_GT(game.highestFeetIn(600ms), 3.4);
}

} // namespace
} // namespace cogwick

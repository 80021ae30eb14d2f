#include "cogwick/game/Trigger.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

using Kind = GameEvent::Kind;

TEST(Terrain, IsSolidFromAboveWhicheverWayItWasDrawn) {
    for (
        const char* shape :
        {R"([[-5, 0], [5, 0]])", R"([[5, 0], [-5, 0]])",
         R"([[-5, 0], [-5, 0], [0, 0], [0.001, 0], [5, 0]])",
         R"([[-5, 0], [5, 0], [0, -3]], "closed": true)",
         R"([[-5, 0], [0, -3], [5, 0], [-5, 0]], "closed": true)",
         R"([[-5, 4], [-2, 4], [-2, 0], [2, 0], [2, 4], [5, 4], [5, -2], [-5, -2]], "closed": true)",
         R"([[5, 0], [-5, 0]], "thickness": 0.5)"}) {
        Playground game{playerAt({0, 3}) +
                        fmt::format(R"({{"type": "Terrain", "points": {}}})", shape)};

        game.settle();

        EXPECT_NEAR(game.feet(), 0, 0.02) << shape;
    }
}

TEST(Terrain, AnOpenLineHasSolidSides) {
    Playground game{onFlatGround +
                    R"({"type": "Terrain", "name": "cliff", "points": [[4, 9], [8, 9]]})"};
    game.hold(Action::Right);

    game.wait(2s);

    EXPECT_NEAR(game.position().x, 3.6, 0.03);
}

TEST(Gear, IsOneBodyThatCarriesThePlayerAndACrate) {
    Playground game{playerAt({0, 6.8F}) + R"(
        {"type": "Gear", "name": "gear", "position": [0, 0], "radius": 5, "teeth": 12, "speed": -10},
        {"type": "Box", "name": "crate", "position": [-1.3, 5.3], "size": [0.6, 0.6]})"};
    EXPECT_EQ(b2Body_GetShapeCount(game.object("gear").bodyId()), 13);
    game.settle();
    const float start = angleOf(game.position() - Vec2{0, 0.4F});

    game.wait(2s, [&] { ASSERT_TRUE(game.player().onGround()); });

    EXPECT_NEAR(toDegrees(angleOf(game.position() - Vec2{0, 0.4F}) - start), -20, 1);
    EXPECT_GT(game.object("crate").position().x, 0);
}

TEST(Fire, NeverPassesTheThinnestWall) {
    for (const char* dt : {"0.01", "0.0333"}) {
        for (const char* wall :
             {R"("Block")", R"("Box", "kinematic": true)", R"("Box", "mass": 1000)"}) {
            for (const double x : {0.45, 3.0, 3.11, 3.23}) {
                Playground game{
                    onFlatGround +
                        fmt::format(R"({{"type": {}, "position": [{}, 1], "size": [0.05, 2]}})",
                                    wall, x),
                    fmt::format(R"({{"dt": {}}})", dt)};

                game.press(Action::Fire);
                game.waitUntil([&] { return game.all("Fire").empty(); });

                EXPECT_LT(
                    std::ranges::find(game.events, Kind::FireWentOut, &GameEvent::kind)->position.x,
                    x)
                    << wall << dt;
            }
        }
    }
}

TEST(Fire, FliesTheWayThePlayerFacesAndBurnsOut) {
    Playground game{onFlatGround};
    game.press(Action::Left);
    game.press(Action::Fire);

    game.wait(300ms);
    ASSERT_EQ(game.all("Fire").size(), 1);
    EXPECT_LT(game.all("Fire")[0]->position().x, -7);
    game.wait(1s);

    EXPECT_TRUE(game.all("Fire").empty());
}

TEST(Fire, DefeatsOnlyOneOfTwoEnemiesThatItHitsAtOnce) {
    Playground game{onFlatGround + R"(
        {"type": "Slime", "position": [5, 0.4], "speed": 0},
        {"type": "Slime", "position": [5, 0.4], "speed": 0})"};

    game.press(Action::Fire);
    game.wait(1s);

    EXPECT_EQ(game.all("Slime").size(), 1);
}

TEST(Slime, TurnsAtAWallAndAtALedge) {
    Playground game{playerAt({-3, 4}) + R"(
        {"type": "Terrain", "points": [[-5, 3], [0, 3], [0, 0], [3, 0], [6, 1.5], [8, 1.5], [10, 0.5]]},
        {"type": "Slime", "name": "slime", "position": [2, 0.5]})"};
    RectF roamed{{2, 0.5F}, {2, 0.5F}};
    int turns = 0;
    bool goingRight = false;

    game.wait(20s, [&] {
        const RigidObject& slime = game.object("slime");
        roamed = roamed.united({slime.position(), slime.position()});
        if (slime.velocity().x * (goingRight ? -1.0F : 1.0F) > 1) {
            goingRight = !goingRight;
            ++turns;
        }
    });

    EXPECT_NEAR(roamed.min.x, 0.4, 0.05);
    EXPECT_NEAR(roamed.max.x, 9.7, 0.25);
    EXPECT_THAT(turns, testing::AllOf(testing::Ge(4), testing::Le(5)));
}

TEST(Slime, KillsFromTheSide) {
    Playground game{onFlatGround + R"({"type": "Slime", "name": "slime", "position": [3, 0.4]})"};

    game.waitUntil([&] { return game.player().isDead(); });

    EXPECT_TRUE(game.has("slime"));
    EXPECT_EQ(game.deaths(), 1);
}

TEST(Slime, DiesToAStompFromAnyHeightAndThePlayerBounces) {
    for (const float height : {1.8F, 4.0F, 20.0F}) {
        for (const float x : {0.0F, 0.55F}) {
            Playground game{
                playerAt({x, height}) + flatGround +
                R"({"type": "Slime", "name": "slime", "position": [0, 0.4], "speed": 0})"};

            game.waitUntil([&] { return !game.has("slime") || game.player().isDead(); });

            EXPECT_EQ(game.deaths(), 0) << height;
            EXPECT_GT(game.velocity().y, 10) << height;
        }
    }
}

TEST(Slime, LandingBetweenTwoNeverHurts) {
    for (int centimetres = 300; centimetres < 600; centimetres += 10) {
        Playground game{playerAt({0.03F, static_cast<float>(centimetres) / 100}) + flatGround + R"(
            {"type": "Slime", "position": [-0.56, 0.4], "speed": 0}, {"type": "Slime", "position": [0.56, 0.4], "speed": 0})"};

        game.wait(600ms);

        EXPECT_EQ(game.deaths(), 0) << centimetres;
        EXPECT_LT(game.all("Slime").size(), 2);
    }
}

TEST(Slime, ComingUpASlopeKillsAPlayerWhoStandsThere) {
    Playground game{
        playerAt({0, 0.95F}) +
        R"({"type": "Terrain", "points": [[-10, 6], [10, -6]]}, {"type": "Slime", "position": [3, -1.3]})"};

    game.waitUntil([&] { return game.player().isDead() || game.all("Slime").empty(); });

    EXPECT_EQ(game.deaths(), 1);
}

TEST(Trigger, RunsItsTaskOnlyWhenTheWatchedObjectEnters) {
    Playground game{onFlatGround +
                    R"({"type": "Box", "position": [4, 3], "collisionMask": ["Trigger"]})"};
    int runs = 0;
    game.scene.add<Trigger>(RotatedRectF{{4, 1}, {2, 2}}, game.player().id(), [&] { ++runs; });
    game.wait(1s);
    EXPECT_EQ(runs, 0);

    game.holdUntil(Action::Right, [&] { return game.position().x > 7; });
    EXPECT_EQ(runs, 1);
    game.holdUntil(Action::Left, [&] { return game.position().x < 4; });
    game.wait(1s);

    EXPECT_EQ(runs, 2);
}

TEST(Trigger, ShowsItsMessageWhileThePlayerIsInsideAndALittleAfter) {
    Playground game{onFlatGround +
                    R"({"type": "Trigger", "position": [4, 1], "message": "100%s {} ü"})"};
    EXPECT_EQ(game.scene.message(), "");

    game.holdUntil(Action::Right, [&] { return game.position().x > 4; });
    game.wait(5s);
    game.holdUntil(Action::Right, [&] { return game.position().x > 7; });
    EXPECT_EQ(game.scene.message(), "100%s {} ü");
    game.wait(3s);

    EXPECT_EQ(game.scene.message(), "");
}

TEST(Death, ReturnsThePlayerToTheCheckpointWithItsCoinsAndAFreshWorld) {
    Playground game{onFlatGround + R"(
        {"type": "Coin", "position": [2, 1]},
        {"type": "Coin", "position": [2, 9]},
        {"type": "Checkpoint", "position": [5, 0.7]},
        {"type": "Box", "name": "crate", "position": [8, 0.5]},
        {"type": "Spikes", "position": [12, 0.25]})"};
    game.holdUntil(Action::Right, [&] { return game.player().isDead(); });
    EXPECT_GT(game.object("crate").position().x, 10);

    EXPECT_LE(game.waitUntil([&] { return !game.player().isDead(); }), 1);

    EXPECT_THAT(game.position(), IsNear(Vec2{5, 0.8F}, 0.02F));
    EXPECT_EQ(game.object("crate").position().x, 8);
    EXPECT_EQ(game.scene.progress().coins.size(), 1);
    EXPECT_EQ(game.all("Coin").size(), 1);
    EXPECT_EQ(game.deaths(), 1);
}

TEST(Death, OnlyTheBottomOfTheBoundsKills) {
    Playground game{playerAtOrigin + R"({"type": "Terrain", "points": [[-2, 0], [20, 0]]})",
                    R"({"bounds": {"min": [-2, -5], "max": [5, 2]}})"};
    game.hold(Action::Jump);
    game.holdUntil(Action::Right, [&] { return game.position().x > 19; });
    EXPECT_EQ(game.deaths(), 0);

    game.holdUntil(Action::Right, [&] { return game.player().isDead(); });
    EXPECT_NEAR(game.position().y, -5, 0.3);
    game.wait(1s);

    EXPECT_NEAR(game.position().x, 0, 0.01);
}

TEST(Goal, FinishesTheLevelAndNothingKillsAfterwards) {
    Playground game{
        onFlatGround +
        R"({"type": "Goal", "position": [4, 1]}, {"type": "Slime", "position": [9, 0.4]})"};

    game.hold(Action::Right);
    game.wait(6s);

    EXPECT_TRUE(game.scene.progress().finished());
    EXPECT_EQ(game.count(Kind::GoalReached), 1);
    EXPECT_EQ(game.deaths(), 0);
}

TEST(Scenery, IsDrawnButHasNoBody) {
    Playground game{onFlatGround +
                    R"({"type": "Scenery", "name": "oak", "position": [3, 2], "sprite": "tree"})"};
    DrawList list;
    list.begin({{-10, -10}, {10, 10}});

    game.holdUntil(Action::Right, [&] { return game.position().x > 6; });
    game.scene.draw(list, 1);

    EXPECT_EQ(game.scene.find<RigidObject>("oak"), nullptr);
    EXPECT_EQ(std::get<Sprite>(list.commands().front()).name, "scenery/tree");
}

} // namespace
} // namespace cogwick

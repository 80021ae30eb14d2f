#include "support/Playground.h"

namespace cogwick {
namespace {

using enum GameEvent::Kind;

TEST(Icicle, WarnsThenKillsWhoeverLingersButNotWhoeverWalksOn) {
    for (const bool lingers : {true, false}) {
        Playground game{onFlatGround +
                        R"({"type": "Icicle", "name": "icicle", "position": [5, 6]})"};
        game.wait(1s);
        EXPECT_EQ(game.count(Cracked), 0);

        game.holdUntil(Action::Right, [&] { return game.position().x > (lingers ? 4.8F : 9); });
        game.wait(800ms);

        EXPECT_EQ(game.count(Cracked), 1);
        EXPECT_EQ(game.deaths(), lingers ? 1 : 0);
    }
}

TEST(Icicle, ShotDownDefeatsASlimeAndGrowsBack) {
    Playground game{onFlatGround + R"({"type": "Icicle", "name": "icicle", "position": [8, 3.5]},
        {"type": "Slime", "name": "slime", "position": [8, 0.4], "speed": 0})"};
    game.settle();
    game.holdUntil(Action::Jump, [&] { return game.position().y > 3.3F; });

    game.press(Action::Fire);
    game.wait(2s);

    EXPECT_FALSE(game.has("slime"));
    EXPECT_EQ(game.count(Shattered), 1);
    EXPECT_EQ(game.object("icicle").position(), (Vec2{8, 3.5F}));
}

TEST(Chute, KeepsToItsLimitAndReplacesWhatIsLost) {
    Playground game{onFlatGround +
                    R"({"type": "Chute", "position": [8, 6], "drops": "Ball", "material": "ice",
        "width": 0.6, "interval": 0.5, "limit": 2, "velocity": [1, 0], "lifetime": 4})"};

    game.wait(3s);
    ASSERT_EQ(game.all("Ball").size(), 2);
    EXPECT_EQ(game.all("Ball")[0]->def().material.substance, Substance::Ice);
    EXPECT_NEAR(game.all("Ball")[0]->position().y, 0.3, 0.03);

    game.wait(3s);
    EXPECT_EQ(game.all("Ball").size(), 2);
    EXPECT_EQ(game.count(Dropped), 4);
}

const std::string snuffer =
    R"({"type": "Snuffer", "name": "boss", "position": [6, 7], "health": 2, "target": "door"},
    {"type": "Door", "name": "door", "position": [40, 1.5]},)";

TEST(Snuffer, KillsAPlayerWhoStandsStillAfterAFairWarning) {
    Playground game{onFlatGround + snuffer};
    game.waitUntil([&] { return game.count(BossWoundUp) > 0; });

    EXPECT_GT(game.waitUntil([&] { return game.deaths() > 0; }), 1);
    EXPECT_EQ(game.count(BossSlammed), 0);
}

TEST(Snuffer, ShrugsOffFireAndIsBeatenByLuringItOntoBarrels) {
    Playground game{
        onFlatGround + snuffer +
        R"({"type": "Barrel", "position": [-1, 0.6]}, {"type": "Barrel", "position": [14, 0.6]})"};
    const auto dodge = [&](int slams, float to) {
        game.waitUntil([&] { return game.count(BossWoundUp) == slams; });
        game.holdUntil(Action::Right, [&] { return game.position().x > to; });
    };
    dodge(1, 6);
    game.waitUntil([&] { return game.count(BossHurt) == 1; });
    game.press(Action::Left);
    game.wait(1s, [&] { game.press(Action::Fire); });
    EXPECT_EQ(game.count(BossDefeated), 0);
    EXPECT_NEAR(game.object("door").position().y, 1.5, 0.01);

    game.player().teleport({15, 0.8F});
    dodge(2, 21);
    game.wait(3s);

    EXPECT_EQ(game.count(BossDefeated), 1);
    EXPECT_NEAR(game.object("door").position().y, 4.5, 0.01);
    EXPECT_EQ(game.deaths(), 0);
}

TEST(Snuffer, IsNotWoundedByAnImpulseThatIsNoBlast) {
    Playground game{onFlatGround + snuffer};

    game.object("boss").applyImpulse({100, 0});
    EXPECT_GT(game.object("boss").velocity().x, 1);
    game.wait(500ms);

    EXPECT_EQ(game.count(BossHurt), 0);
}

TEST(Snuffer, CanBeStoodOn) {
    Playground game{playerAt({6, 10}) + flatGround + snuffer};

    game.wait(1s);

    EXPECT_TRUE(game.player().onGround());
    EXPECT_GT(game.feet(), 8);
}

TEST(Snuffer, IsHurtByAHeavyBallAndNotByALightOne) {
    for (const int mass : {1, 8}) {
        Playground game{
            playerAt({-60, 0.8F}) + flatGround + snuffer +
            fmt::format(
                R"({{"type": "Ball", "position": [6, 13], "mass": {}, "material": "stone"}})",
                mass)};

        game.wait(2s);

        EXPECT_EQ(game.count(BossHurt), mass == 8 ? 1 : 0);
    }
}

} // namespace
} // namespace cogwick

#include "support/Allocations.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

std::string foeAt(std::string_view type, Vec2 position, std::string_view more = "",
                  std::string_view name = "foe") {
    return fmt::format(R"({{"type": "{}", "name": "{}", "position": [{}, {}], {}}},)", type, name,
                       position.x, position.y, more);
}

std::string ammoAt(Vec2 position, std::string_view more = "") {
    return foeAt("Box", position, fmt::format(R"("size": [0.7, 0.7], {})", more), "ammo");
}

DynamicObject& looseThing(const Playground& game, std::string_view name) {
    return dynamic_cast<DynamicObject&>(game.object(name));
}

void hurl(const Playground& game, std::string_view name, Vec2 velocity) {
    game.object(name).setVelocity(velocity);
    looseThing(game, name).markThrown();
}

int timesHeard(const Playground& game, std::string_view sound) {
    return static_cast<int>(std::ranges::count_if(
        game.events, [&](const GameEvent& event) { return event.effect.sound == sound; }));
}

bool isShell(const Playground& game) {
    return game.object("foe").def().filter.category == CollisionCategory::Dynamic;
}

const std::string standsStill = R"("speed": 0,)";

TEST(EnemyHealth, TakesThatManyStomps) {
    for (const char* type : {"Slime", "Lobber", "Beetle"}) {
        Playground game{playerAt({0, 4}) + flatGround +
                        foeAt(type, {0, 0.6F}, standsStill + R"("health": 3)")};

        game.waitUntil([&] { return game.count(GameEvent::Kind::EnemyDefeated) == 1; });

        EXPECT_EQ(timesHeard(game, "enemy_hurt"), 2) << type;
        EXPECT_EQ(game.deaths(), 0) << type;
    }
}

TEST(EnemyHealth, IsSparedForAMomentAfterAHit) {
    Playground game{onFlatGround + foeAt("Moth", {5, 0.7F}, standsStill + R"("health": 2)")};
    game.settle();

    game.press(Action::Fire);
    game.wait(250ms);
    game.press(Action::Fire);
    game.wait(600ms);
    ASSERT_TRUE(game.has("foe"));

    game.press(Action::Fire);
    game.wait(500ms);
    EXPECT_FALSE(game.has("foe"));
}

TEST(EnemyHealth, ATouchThatOutlastsTheGraceKills) {
    Playground game{onFlatGround + foeAt("Slime", {1.6F, 0.4F}, standsStill + R"("health": 2)") +
                    R"({"type": "Block", "position": [2.5, 1], "size": [1, 2]})"};
    game.settle();
    game.press(Action::Fire);
    game.hold(Action::Right);

    game.wait(450ms);
    EXPECT_EQ(game.deaths(), 0);
    game.wait(300ms);
    EXPECT_EQ(game.deaths(), 1);
}

TEST(EnemySize, AWalkerOfAnySizeStandsOnItsLedgeAndTurnsAtBothEnds) {
    for (const char* type : {"Slime", "Beetle", "Lobber"}) {
        for (const Vec2 size : {Vec2{0.4F, 0.3F}, {3.3F, 2.4F}, {4, 1}, {1, 3}}) {
            SCOPED_TRACE(fmt::format("{} {} by {}", type, size.x, size.y));
            Playground game{onFlatGround +
                            R"({"type": "Block", "position": [20, 2], "size": [10, 4]},)" +
                            foeAt(type, {20, 4 + size.y / 2},
                                  fmt::format(R"("speed": 2, "size": [{}, {}])", size.x, size.y))};
            const RigidObject& foe = game.object("foe");

            game.waitUntil([&] { return foe.position().x < 17; });
            game.waitUntil([&] { return foe.position().x > 23; });
            game.waitUntil([&] { return foe.position().x < 20; });

            EXPECT_NEAR(foe.position().y, 4 + size.y / 2, 0.05F);
        }
    }
}

TEST(EnemySize, ALargeMothSeesFurther) {
    const auto comes = [](std::string_view size) {
        Playground game{onFlatGround + foeAt("Moth", {8.5F, 3}, size)};
        game.wait(500ms);
        return game.object("foe").position().x < 8;
    };
    EXPECT_FALSE(comes(""));
    EXPECT_TRUE(comes(R"("size": [3, 3])"));
}

TEST(EnemySize, ASmallSnufferSlamsRightDownToTheFloor) {
    Playground game{onFlatGround +
                    foeAt("Snuffer", {1.3F, 8}, R"("size": [1.5, 1.4], "range": 0)")};

    game.waitUntil([&] { return game.count(GameEvent::Kind::BossSlammed) == 1; });
    game.wait(500ms);

    EXPECT_NEAR(game.object("foe").position().y, 0.7F, 0.05F);
}

TEST(ThrownThings, HurtOnlyIfTheyWereThrownAndHitHard) {
    const auto survives = [](float speed, bool isThrown) {
        Playground game{onFlatGround + foeAt("Slime", {10, 0.4F}, standsStill) +
                        ammoAt({8.8F, 0.5F})};
        game.object("ammo").setVelocity({speed, 0});
        if (isThrown) {
            looseThing(game, "ammo").markThrown();
        }
        game.wait(1s);
        return game.has("foe");
    };
    EXPECT_FALSE(survives(12, true));
    EXPECT_TRUE(survives(12, false));
    EXPECT_TRUE(survives(6, true));
}

TEST(ThrownThings, AreSoForASecondAndAHalf) {
    Playground game{onFlatGround + ammoAt({5, 0.35F})};
    looseThing(game, "ammo").markThrown();
    game.wait(1450ms);
    EXPECT_TRUE(looseThing(game, "ammo").isThrown());
    game.wait(100ms);
    EXPECT_FALSE(looseThing(game, "ammo").isThrown());
}

TEST(Beetle, KillsOnTouch) {
    Playground game{onFlatGround + foeAt("Beetle", {3, 0.4F})};
    game.wait(2s);
    EXPECT_EQ(game.deaths(), 1);
}

TEST(Beetle, AStompLeavesALightShellThatIsHarmlessToStandOn) {
    Playground game{playerAt({0, 4}) + flatGround + foeAt("Beetle", {0, 0.4F}, standsStill)};

    game.wait(3s);

    EXPECT_TRUE(isShell(game));
    EXPECT_TRUE(game.object("foe").isDynamic());
    EXPECT_LE(game.object("foe").mass(), 1.5F);
    EXPECT_EQ(game.deaths(), 0);
}

TEST(Beetle, AShovedShellSlidesOnThroughARowOfEnemies) {
    Playground game{onFlatGround + foeAt("Beetle", {3, 0.4F}, standsStill) +
                    foeAt("Slime", {7.5F, 0.4F}, standsStill, "first") +
                    foeAt("Slime", {8.5F, 0.4F}, standsStill, "second")};
    game.settle();
    game.press(Action::Fire);
    game.waitUntil([&] { return isShell(game); });

    game.hold(Action::Run);
    game.holdUntil(Action::Right, [&] { return game.position().x > 5; });
    game.wait(2s);

    EXPECT_FALSE(game.has("first"));
    EXPECT_FALSE(game.has("second"));
    EXPECT_EQ(game.deaths(), 0);
}

TEST(Beetle, AShellThatLiesStillHurtsNobody) {
    Playground game{onFlatGround + foeAt("Beetle", {6, 0.4F}, standsStill) +
                    foeAt("Slime", {16, 0.4F}, R"("speed": 6)", "runner")};
    game.settle();
    game.press(Action::Fire);

    game.wait(3s);

    EXPECT_TRUE(isShell(game));
    EXPECT_TRUE(game.has("runner"));
}

TEST(Lobber, HitsAPlayerWhoStandsStillNearOrFarAndHighOrLow) {
    for (const Vec2 feet : {Vec2{-4, 0}, {-11, 0}, {7, 0}, {-7, 2}, {9, 1}}) {
        for (const char* ammo : {"Box", "Ball", "Barrel"}) {
            SCOPED_TRACE(fmt::format("a {} to {}, {}", ammo, feet.x, feet.y));
            Playground game{playerAt(feet + Vec2{0, 0.8F}) + flatGround +
                            foeAt("Block", feet - Vec2{0, 0.25F}, R"("size": [1, 0.5])", "perch") +
                            foeAt("Lobber", {0, 0.6F}, standsStill) +
                            foeAt(ammo, {-1.5F, 0.6F}, "", "ammo")};

            game.waitUntil([&] { return game.deaths() == 1; });

            EXPECT_EQ(timesHeard(game, "lobber_throw"), 1);
        }
    }
}

TEST(Lobber, WarnsFirstAndMissesAPlayerWhoStepsAside) {
    Playground game{onFlatGround + foeAt("Lobber", {8, 0.6F}, standsStill) + ammoAt({7, 0.35F})};

    game.waitUntil([&] { return timesHeard(game, "lobber_windup") == 1; });
    EXPECT_GT(game.waitUntil([&] { return timesHeard(game, "lobber_throw") == 1; }), 0.7F);
    game.holdUntil(Action::Right, [&] { return game.position().x > 2; });
    game.wait(2s);
    // Once it has landed it is only a crate.
    game.holdUntil(Action::Left, [&] { return game.position().x < -12; });

    EXPECT_EQ(game.deaths(), 0);
}

TEST(Lobber, CatchesWhatIsThrownAtItUnlessItsScoopIsFull) {
    Playground game{playerAt({-30, 0.8F}) + flatGround + foeAt("Lobber", {8, 0.6F}, standsStill) +
                    ammoAt({4, 1}) + foeAt("Ball", {3, 0.3F}, R"("radius": 0.3)", "second")};

    hurl(game, "ammo", {16, 2});
    game.wait(2s);
    ASSERT_TRUE(game.has("foe"));
    EXPECT_GT(game.object("ammo").position().y, 1.5F);

    hurl(game, "second", {16, 4});
    game.wait(2s);
    EXPECT_FALSE(game.has("foe"));
    EXPECT_LT(game.object("ammo").position().y, 1.2F);
}

TEST(Lobber, LeavesWhatIsHeavyOrBehindAWallOrWithThePlayer) {
    const std::string lobber = foeAt("Lobber", {2.5F, 0.6F}, standsStill);
    const std::string wall = R"({"type": "Block", "position": [3.25, 1], "size": [0.2, 2]})";
    for (const std::string& things : {ammoAt({3.8F, 0.35F}, R"("mass": 5)"),
                                      ammoAt({3.8F, 0.35F}) + wall, ammoAt({1, 0.35F})}) {
        Playground game{onFlatGround + lobber + things};
        game.wait(2s);
        EXPECT_EQ(timesHeard(game, "lobber_catch"), 0) << things;
    }
}

TEST(Lobber, TwoDoNotFightOverOneThing) {
    Playground game{playerAt({-30, 0.8F}) + flatGround + foeAt("Lobber", {0, 0.6F}, standsStill) +
                    foeAt("Lobber", {2.6F, 0.6F}, standsStill, "rival") + ammoAt({1.3F, 0.35F})};
    game.wait(3s);
    EXPECT_EQ(timesHeard(game, "lobber_catch"), 1);
}

TEST(Lobber, CanBeStompedWhileItHoldsSomething) {
    Playground game{playerAt({-30, 0.8F}) + flatGround + foeAt("Lobber", {0, 0.6F}, standsStill) +
                    ammoAt({-1.3F, 0.35F})};
    game.wait(2s);

    game.player().teleport({-0.6F, 4});
    game.wait(1s);

    EXPECT_FALSE(game.has("foe"));
    EXPECT_EQ(game.deaths(), 0);
}

TEST(Lobber, AllocatesNothingWhileItSearchesOrHolds) {
    if (!canCountAllocations()) {
        GTEST_SKIP();
    }
    Playground game{playerAt({-30, 0.8F}) + flatGround + foeAt("Lobber", {0, 0.6F}) +
                    ammoAt({-1.3F, 0.35F}, R"("returnArea": [9, 9])") +
                    foeAt("Lobber", {20, 0.6F}, "", "idle") +
                    foeAt("Beetle", {40, 0.4F}, "", "bug")};
    game.wait(2s);
    EXPECT_EQ(allocationsIn([&] { game.wait(1s); }), 0);
}

} // namespace
} // namespace cogwick

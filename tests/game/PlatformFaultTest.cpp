// The faults with platforms and crates that players of Box2D platformers report most.

#include "cogwick/core/Random.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

using Kind = GameEvent::Kind;

/// Named "deck", with its top at y = 0 to begin with.
std::string deck(Vec2 travel, float speed, bool oneWay, float thickness = 0.5F) {
    return fmt::format(
        R"({{"type": "Platform", "name": "deck", "position": [0, {}], "size": [12, {}], "path": [[{}, {}]], "speed": {}, "oneWay": {}}},)",
        -thickness / 2, thickness, travel.x, travel.y - thickness / 2, speed, oneWay);
}

float heightOverDeck(const Playground& game) {
    return game.feet() - game.object("deck").obb().bounds().max.y;
}

TEST(MovingPlatforms, TheIdlePlayerKeepsItsSpotThroughReversalsAndCanJump) {
    for (const Vec2 travel : {Vec2{4, 0}, {0, 4}, {0, -4}, {-3, 3}}) {
        for (const float speed : {2.0F, 9.0F}) {
            for (const bool oneWay : {false, true}) {
                SCOPED_TRACE(fmt::format("to ({}, {}) at {}, one-way {}", travel.x, travel.y, speed,
                                         oneWay));
                Playground game{playerAtOrigin + deck(travel, speed, oneWay)};
                game.settle();
                game.wait(200ms);
                const Vec2 spot = game.position() - game.object("deck").position();

                game.wait(9s, [&] {
                    ASSERT_THAT(game.position() - game.object("deck").position(),
                                IsNear(spot, 0.05F));
                    ASSERT_TRUE(game.player().onGround());
                });
                game.press(Action::Jump);

                EXPECT_GT(game.velocity().y, 17);
            }
        }
    }
}

const std::array<std::string, 2> shelves{
    R"({"type": "Block", "name": "deck", "position": [0, 2.75], "size": [6, 0.5], "oneWay": true},)",
    R"({"type": "Platform", "name": "deck", "position": [0, 2.75], "size": [6, 0.5], "oneWay": true, "path": [[1, 3]], "speed": 1},)"};

TEST(OneWay, LetsAJumpThroughFromBelowAndThenBearsIt) {
    for (const std::string& shelf : shelves) {
        Playground game{onFlatGround + shelf};
        game.settle();

        game.hold(Action::Jump);

        EXPECT_NEAR(game.highestFeetIn(1s), 3.6, 0.05);
        EXPECT_NEAR(heightOverDeck(game), 0, 0.03);
        EXPECT_TRUE(game.player().onGround());
    }
}

TEST(OneWay, LetsAWalkThroughFromEitherSide) {
    for (const char* type : {"Block", "Platform"}) {
        for (const float height : {0.1F, 0.6F, 1.4F}) { // Any lower, and it is a step.
            Playground game{
                onFlatGround +
                fmt::format(
                    R"({{"type": "{}", "position": [4, {}], "size": [3, 0.5], "oneWay": true}})",
                    type, height)};
            game.settle();

            EXPECT_LT((game.hold(Action::Right), game.highestFeetIn(1500ms)), 0.02);
            EXPECT_GT(game.position().x, 8.5);
            EXPECT_LT(
                (game.release(Action::Right), game.hold(Action::Left), game.highestFeetIn(1700ms)),
                0.02);
            EXPECT_LT(game.position().x, 0);
        }
    }
}

TEST(OneWay, NothingFallsThroughAtAnySpeed) {
    Random random(7);
    const std::string still =
        R"({"type": "Block", "name": "deck", "position": [0, -0.05], "size": [12, 0.1], "oneWay": true},)";
    for (const std::string& platform :
         {still, deck({0, 90}, 3, true, 0.1F), deck({0, 90}, 15, true, 0.1F),
          deck({0, -90}, 5, true, 0.1F), deck({3, 0}, 3, true)}) {
        for (const float speed : {1.0F, 10.0F, 19.0F, 24.0F, 40.0F, 90.0F, 190.0F}) {
            for (int attempt = 0; attempt < 4; ++attempt) {
                const float height = random.between(1, 5);
                Playground game{
                    playerAt({0, height}, R"("maxFallSpeed": 200)") + platform +
                    fmt::format(
                        R"({{"type": "Box", "name": "crate", "position": [2, {}], "velocity": [0, {}]}})",
                        height, -speed)};
                game.player().setVelocity({0, -speed});

                game.wait(1500ms);

                EXPECT_NEAR(heightOverDeck(game), 0, 0.03)
                    << platform << speed << " from " << height;
                EXPECT_TRUE(game.has("crate") &&
                            game.object("crate").position().y > game.object("deck").position().y)
                    << platform << speed;
            }
        }
    }
}

TEST(OneWay, AJumpThatGetsHalfwayFallsBackUntouched) {
    for (const char* type : {R"("Block")", R"("Platform", "path": [[3, {0}]])"}) {
        for (int top = 368; top < 520; top += 9) {
            const std::string shelf =
                R"({{"type": )" + std::string(type) +
                R"(, "name": "deck", "position": [0, {0}], "size": [9, 0.5], "oneWay": true}})";
            Playground game{onFlatGround + fmt::format(fmt::runtime(shelf), top / 100.0 - 0.25)};
            game.settle();
            game.hold(Action::Jump);

            game.wait(1s, [&] {
                ASSERT_LT(game.feet(), 3.65) << top;
                ASSERT_TRUE(!game.player().onGround() || game.feet() < 0.03) << top;
            });

            EXPECT_LT(game.feet(), 0.03);
            EXPECT_THAT(game.collisions, testing::Each(testing::Field(&CollisionEvent::otherLabel,
                                                                      testing::Ne("deck"))));
        }
    }
}

TEST(OneWay, DroppingThroughLeavesACrateInPlaceAndStopsAtTheNextShelf) {
    for (const std::string& shelf : shelves) {
        Playground game{playerAt({0, 4}) + flatGround + shelf + R"(
            {"type": "Block", "position": [0, 1.9], "size": [6, 0.2], "oneWay": true},
            {"type": "Box", "name": "crate", "position": [2, 3.55]})"};
        game.settle();

        game.hold(Action::Down);
        game.press(Action::Jump);
        game.wait(1s);

        EXPECT_NEAR(game.feet(), 2, 0.03);
        EXPECT_NEAR(game.object("crate").position().y - game.object("deck").position().y, 0.75,
                    0.03);
        EXPECT_EQ(game.count(Kind::Jumped), 0);
    }
}

TEST(OneWay, ADashCanDropThrough) {
    Playground game{playerAtOrigin + deck({}, 0, true)};
    game.settle();
    game.press(Action::Dash);

    game.hold(Action::Down);
    game.press(Action::Jump);
    game.wait(250ms);

    EXPECT_LT(game.feet(), -1);
}

TEST(Crates, StayUnderAPlayerWhoStartsExactlyOnTop) {
    Playground game{playerAt({0, 1.8F}) + flatGround +
                    R"({"type": "Box", "name": "crate", "position": [0, 0.5]})"};

    game.wait(10s);

    EXPECT_THAT(game.object("crate").position(), IsNear(Vec2{0, 0.5F}, 0.03F));
    EXPECT_THAT(game.position(), IsNear(Vec2{0, 1.8F}, 0.04F));
}

TEST(OneWay, ARowOfThemIsOneFloor) {
    std::string row;
    for (int i = 0; i < 40; ++i) {
        row += fmt::format(
            R"({{"type": "Block", "position": [{}, -0.25], "size": [1, 0.5], "oneWay": true}},)",
            i);
    }
    Playground game{playerAt({0, 6}) + row};
    game.hold(Action::Run);
    game.hold(Action::Right);
    game.settle();

    game.wait(3s, [&] {
        ASSERT_NEAR(game.feet(), 0, 0.02);
        ASSERT_GT(game.velocity().x, 9.5);
    });
}

TEST(Crates, CanBeStoodOnJumpedFromAndPushed) {
    Playground game{playerAt({0, 3}) + flatGround +
                    R"({"type": "Box", "name": "crate", "position": [0, 0.5]})"};
    game.settle();
    game.wait(2s, [&] { ASSERT_TRUE(game.player().onGround()); });
    EXPECT_THAT(game.position(), IsNear(Vec2{0, 1.8F}, 0.04F));

    game.hold(Action::Jump);
    EXPECT_NEAR(game.highestFeetIn(1s), 4.6, 0.07);

    game.holdUntil(Action::Left, [&] { return game.feet() < 0.1; });
    game.hold(Action::Right);
    game.wait(2s);
    EXPECT_GT(game.object("crate").position().x, 8);
    EXPECT_NEAR(game.object("crate").position().x - game.position().x, 0.9, 0.1);
}

TEST(Crushing, APlatformOrAGearAgainstTheGroundKillsAndNeverSqueezesThrough) {
    const std::string pit =
        R"({"type": "Terrain", "points": [[-9, 0], [0.45, 0], [0.45, 1.5], [9, 1.5]]},)";
    std::vector<std::string> presses{
        pit +
            R"({"type": "Platform", "position": [-3, 0.8], "size": [1, 1], "path": [[2, 0.8]], "speed": 3})",
        flatGround +
            R"({"type": "Gear", "position": [0, 4], "radius": 2, "teeth": 1, "toothSize": [3, 1.6], "speed": 90},
            {"type": "Block", "position": [0.95, 0.2], "size": [1, 0.4]})",
        flatGround +
            R"({"type": "Box", "position": [0, 2.2], "fixedRotation": true}, {"type": "Platform", "position": [0, 4], "path": [[0, 1]], "speed": 2})",
        R"({"type": "Platform", "position": [0, -0.25], "path": [[0, 9]]}, {"type": "Block", "position": [0, 4], "size": [9, 0.5]})"};
    presses.emplace_back(
        R"({"type": "Platform", "position": [0, -0.25], "path": [[0, 9]], "speed": 3, "oneWay": true},
        {"type": "Block", "position": [0, 3], "size": [6, 0.1]})");
    for (const float speed : {0.3F, 2.0F, 8.0F, 25.0F}) {
        presses.push_back(
            flatGround +
            fmt::format(
                R"({{"type": "Platform", "position": [0, 3], "path": [[0, -1]], "speed": {}}})",
                speed));
    }
    for (const std::string& press : presses) {
        Playground game{playerAtOrigin + press};

        for (int step = 0; step < 900 && !game.player().isDead(); ++step) {
            game.step();
            ASSERT_GT(game.feet(), -0.3) << press;
        }

        EXPECT_TRUE(game.player().isDead()) << press << " left it at " << game.position().x;
    }
}

TEST(Crushing, HardKnocksAndTightSpotsDoNotKill) {
    Playground game{onFlatGround + R"(
        {"type": "Box", "position": [0, 14], "material": "metal"},
        {"type": "Box", "position": [4, 0.5]}, {"type": "Block", "position": [6, 2], "size": [1, 4]},
        {"type": "Block", "position": [-8, 2.15], "size": [6, 1]}, {"type": "Platform", "position": [-10, 1], "size": [1, 2]})"};
    game.wait(2s);

    for (const Action way : {Action::Right, Action::Left}) {
        game.keys.clear();
        game.hold(way);
        for (int i = 0; i < 8; ++i) {
            game.press(Action::Dash);
            game.wait(500ms);
        }
    }

    EXPECT_EQ(game.deaths(), 0);
}

TEST(Teleports, NoFrameShowsAPositionInBetween) {
    Playground game{onFlatGround + R"(
        {"type": "Portal", "position": [2, 1.1], "target": "far"}, {"type": "Portal", "name": "far", "position": [50, 1.1]},
        {"type": "Spikes", "position": [54, 0.25]})"};
    game.hold(Action::Right);
    const auto checkFrames = [&] {
        for (const float fraction : {0.0F, 0.3F, 0.7F, 1.0F}) {
            const float x = game.player().drawnRect(fraction).center.x;
            ASSERT_TRUE(x < 2.5 || x > 49.5) << x;
        }
    };

    game.wait(2500ms, checkFrames);
    EXPECT_GE(game.deaths(), 1);
    game.waitUntil([&] { return !game.player().isDead(); });
    game.player().teleport({game.position().x < 9 ? 100.0F : -100.0F, 3});

    checkFrames();
}

} // namespace
} // namespace cogwick

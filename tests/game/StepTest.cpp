// Kerbs, stairs and low ledges.

#include "cogwick/core/Random.h"
#include "support/Playground.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

/// Each is a step of height {0} from x = 4 to 34. {1} is half of that, and {2} is 0.05 less.
constexpr std::array<std::string_view, 9> kerbKinds{
    R"({{"type": "Block", "position": [19, {1}], "size": [30, {0}]}})",
    R"({{"type": "Block", "position": [19, {1}], "size": [30, {0}], "material": "ice"}})",
    R"({{"type": "Terrain", "points": [[4, {0}], [34, {0}]]}})",
    R"({{"type": "Terrain", "points": [[3.97, 0], [4, {0}], [34, {0}], [34.03, 0]]}})",
    R"({{"type": "Block", "position": [19, {2}], "size": [30, 0.1], "oneWay": true}})",
    R"({{"type": "Platform", "position": [19, {1}], "size": [30, {0}], "path": [[-50, {1}]], "speed": 1}})",
    R"({{"type": "Platform", "position": [19, {2}], "size": [30, 0.1], "path": [[50, {2}]], "speed": 1, "oneWay": true}})",
    R"({{"type": "Conveyor", "position": [19, {1}], "size": [30, {0}], "speed": -1}})",
    R"({{"type": "Box", "position": [19, {1}], "size": [30, {0}], "mass": 50}})",
};

std::string kerb(std::string_view kind, float height) {
    return fmt::format(fmt::runtime(kind), height, height / 2, height - 0.05F);
}

TEST(Steps, AreWalkedUpAndDownWithoutLeavingTheGround) {
    Random random(1);
    for (const std::string_view kind : kerbKinds) {
        for (const float height : {0.05F, 0.12F, 0.2F, 0.3F}) {
            for (const bool runs : {false, true}) {
                SCOPED_TRACE(kerb(kind, height) + (runs ? " at a run" : ""));
                Playground game{playerAt({random.between(0, 0.1F), 0.8F}) + flatGround +
                                kerb(kind, height)};
                const auto staysDown = [&] {
                    ASSERT_TRUE(game.player().onGround()) << game.position().x;
                    ASSERT_LT(game.feet(), height + 0.05) << game.position().x;
                };
                game.settle();
                if (runs) {
                    game.hold(Action::Run);
                }
                game.hold(Action::Right);
                game.wait(runs ? 750ms : 1200ms, staysDown);
                EXPECT_NEAR(game.feet(), height, 0.04);
                EXPECT_GT(game.position().x, 6);

                game.release(Action::Right);
                game.hold(Action::Left);
                game.wait(6s, staysDown);
                EXPECT_NEAR(game.feet(), 0, 0.02);
            }
        }
    }
}

TEST(Steps, AreTakenFromAStandstillAtADashAndWithLongSteps) {
    for (const char* scene : {"{}", R"({"dt": 0.0333})"}) {
        for (const std::string_view kind : {kerbKinds[0], kerbKinds[3], kerbKinds[4]}) {
            for (const float start : {2.0F, 3.1F, 3.58F}) {
                for (const Action action : {Action::Right, Action::Dash}) {
                    SCOPED_TRACE(fmt::format("{} from {} in {}", kerb(kind, 0.3F), start, scene));
                    Playground game{playerAt({start, 0.8F}) + flatGround + kerb(kind, 0.3F), scene};
                    game.settle();
                    game.hold(action);
                    EXPECT_LT(game.highestFeetIn(800ms), 0.35);
                    EXPECT_NEAR(game.feet(), 0.3, 0.03);
                    EXPECT_GT(game.position().x, 5.5);
                }
            }
        }
    }
}

TEST(Steps, StairsAreRunUpAndDownAtFullSpeed) {
    for (const float tread : {0.25F, 0.5F, 1.0F}) {
        for (const bool oneWay : {false, true}) {
            std::string stairs;
            for (int i = 0; i < 12; ++i) {
                const float place = static_cast<float>(i);
                stairs += fmt::format(
                    R"({{"type": "Block", "position": [{}, {}], "size": [30, 0.25], "oneWay": {}}},)",
                    19 + place * tread, 0.125F + place * 0.25F, oneWay);
            }
            SCOPED_TRACE(fmt::format("tread {}, one-way {}", tread, oneWay));
            Playground game{onFlatGround + stairs};
            game.settle();
            game.hold(Action::Run);
            for (const Action way : {Action::Right, Action::Left}) {
                game.hold(way);
                game.wait(300ms);
                game.wait(1800ms, [&] {
                    ASSERT_TRUE(game.player().onGround()) << game.position().x;
                    ASSERT_GT(std::abs(game.velocity().x), 9) << game.position().x;
                });
                EXPECT_NEAR(game.feet(), way == Action::Right ? 3 : 0, 0.03);
                game.release(way);
            }
        }
    }
}

TEST(Steps, AOneWayLedgeThatIsALittleHigherOrBeyondACrackIsWalkedOnto) {
    for (const float height : {0.02F, 0.05F, 0.3F}) {
        for (const float crack : {0.0F, 0.2F}) {
            Playground game{playerAtOrigin + fmt::format(R"(
                {{"type": "Block", "position": [0, -0.5], "size": [6, 1]}},
                {{"type": "Block", "position": [{}, {}], "size": [10, 0.2], "oneWay": true}})",
                                                         8 + crack, height - 0.1F)};
            game.settle();
            game.hold(Action::Right);
            game.wait(1300ms);
            EXPECT_NEAR(game.feet(), height, 0.03) << height << " beyond " << crack;
        }
    }
}

TEST(Steps, OneThatIsTooHighOrHasNoHeadroomStopsAWalk) {
    for (const std::string& obstacle :
         {kerb(kerbKinds[0], 0.4F), kerb(kerbKinds[2], 0.36F),
          kerb(kerbKinds[0], 0.3F) +
              R"(, {"type": "Block", "position": [5, 2.2], "size": [4, 1]})"}) {
        Playground game{onFlatGround + obstacle};
        game.hold(Action::Right);
        EXPECT_LT(game.highestFeetIn(2s), 0.15) << obstacle;
        EXPECT_LT(game.position().x, 4) << obstacle;
        EXPECT_EQ(game.deaths(), 0);
    }
}

TEST(Steps, ThePlayerCanRestOnAnEdgeAndJumpFromIt) {
    for (const std::string_view kind : {kerbKinds[0], kerbKinds[4]}) {
        for (const float stop : {3.63F, 3.75F, 3.9F}) {
            Playground game{playerAt({3, 0.8F}, R"("walkSpeed": 0.5)") + flatGround +
                            kerb(kind, 0.3F)};
            game.holdUntil(Action::Right, [&] { return game.position().x > stop; });
            game.wait(200ms);
            const Vec2 place = game.position();
            game.wait(2s, [&] { ASSERT_TRUE(game.player().onGround()); });
            EXPECT_THAT(game.position(), IsNear(place, 0.02F)) << kind << stop;
            game.hold(Action::Jump);
            EXPECT_NEAR(game.highestFeetIn(600ms), place.y - 0.8 + 3.6, 0.1) << kind << stop;
        }
    }
}

TEST(Steps, ALowPlatformThatComesAtTheIdlePlayerPicksItUp) {
    Playground game{onFlatGround + kerb(kerbKinds[5], 0.25F)};
    EXPECT_LT(game.highestFeetIn(6s), 0.3);
    EXPECT_GT(game.feet(), 0.08);
    EXPECT_TRUE(game.player().onGround());
}

} // namespace
} // namespace cogwick

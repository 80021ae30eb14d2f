// Ladders through floors and down shafts, and nets.

#include "cogwick/core/Random.h"
#include "support/Playground.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

std::string ladder(float width, float bottom, float top, float x = 0) {
    return fmt::format(R"({{"type": "Ladder", "position": [{}, {}], "size": [{}, {}]}},)", x,
                       (bottom + top) / 2, width, top - bottom);
}

/// A floor whose top is at y = 5, with a hole of that width at x = 0.
std::string upperFloor(float hole, float thickness = 1) {
    return fmt::format(R"({{"type": "Block", "position": [{0}, {2}], "size": [4, {3}]}},
                          {{"type": "Block", "position": [{1}, {2}], "size": [4, {3}]}},)",
                       -2 - hole / 2, 2 + hole / 2, 5 - thickness / 2, thickness);
}

void expectToGoDownAndUpAgain(const std::string& objects) {
    SCOPED_TRACE(objects);
    Playground game{objects};
    game.settle();
    game.hold(Action::Down);
    game.wait(1400ms);
    EXPECT_NEAR(game.feet(), 0, 0.03);
    EXPECT_TRUE(game.player().onGround());
    game.release(Action::Down);
    game.hold(Action::Up);
    game.wait(1500ms);
    EXPECT_NEAR(game.feet(), 5, 0.03);
    EXPECT_TRUE(game.player().onGround());
}

TEST(Ladders, LeadThroughAFloorOrAnyHoleInItBothWays) {
    for (const float hole : {0.0F, 0.6F, 0.8F, 0.82F, 1.0F}) {
        for (const float start : {0.0F, 0.25F, -0.45F}) {
            for (const float thickness : {0.2F, 1.0F, 3.0F}) {
                expectToGoDownAndUpAgain(playerAt({start, 5.85F}) + flatGround +
                                         upperFloor(hole, thickness) +
                                         ladder(std::max(hole, 0.8F), 0, 5));
            }
        }
    }
}

TEST(Ladders, LeadThroughAFloorWhenInPiecesBesideAWallOrALittleShort) {
    const std::string room = playerAt({0, 5.85F}) + flatGround + upperFloor(0);
    expectToGoDownAndUpAgain(room + ladder(0.8F, 0, 4.2F) + ladder(0.8F, 4.2F, 5));
    expectToGoDownAndUpAgain(room + ladder(0.8F, -2, 4.9F));
    expectToGoDownAndUpAgain(room + ladder(0.8F, 3.5F, 5) + ladder(0.8F, 0, 2.5F));
    expectToGoDownAndUpAgain(room + ladder(0.5F, 0, 5, 0.17F) +
                             R"({"type": "Block", "position": [0.92, 5], "size": [1, 10]})");
    expectToGoDownAndUpAgain(playerAt({0.3F, 5.85F}) + flatGround + upperFloor(0.8F, 5) +
                             ladder(0.8F, 0, 5));
}

TEST(Ladders, ThatEndInTheGroundOrTheCeilingLeadNowhere) {
    for (const std::string& floor :
         {flatGround,
          std::string(R"({"type": "Block", "position": [0, -0.1], "size": [9, 0.2]},)")}) {
        Playground game{playerAtOrigin + floor + upperFloor(0) + ladder(0.8F, -0.5F, 4.5F)};
        game.hold(Action::Down);
        game.wait(1s, [&] { ASSERT_GT(game.feet(), -0.03); });
        game.release(Action::Down);
        game.hold(Action::Up);
        EXPECT_NEAR(game.highestFeetIn(2s), 2.4, 0.06);
    }
}

TEST(Ladders, AreTakenFromAOneWayFloorJustAboveThem) {
    Playground game{playerAt({0, 5}) + flatGround + ladder(0.8F, 0, 4) +
                    R"({"type": "Block", "position": [0, 4.1], "size": [6, 0.3], "oneWay": true})"};
    game.settle();
    game.hold(Action::Down);
    game.wait(1200ms);
    EXPECT_NEAR(game.feet(), 0, 0.03);
}

TEST(Ladders, DoNotLeadOutOfTheBottomOfTheLevel) {
    Playground game{playerAtOrigin + ladder(0.8F, -1.2F, 5) +
                    R"({"type": "Block", "position": [0, -0.25], "size": [9, 0.5]})"};
    game.hold(Action::Down);
    game.wait(1s, [&] { ASSERT_GT(game.feet(), -0.03); });
}

TEST(Ladders, NoMashingLeavesThePlayerInsideAFloor) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random(seed);
        Playground game{playerAt({0, 5.85F}) + flatGround + upperFloor(0, 2) + ladder(0.8F, 0, 5)};
        game.holdUntil(Action::Down, [&] { return game.position().y < 4.5; });
        for (int i = 0; i < 30; ++i) {
            game.keys.clear();
            game.hold(static_cast<Action>(random.below(actionNames.size())));
            game.wait(80ms, [&] {
                const Vec2 at = game.position();
                // Setting off from the ladder's edge, it comes to the middle on its way down.
                const double leeway = at.y > 5.3 ? 0.4 : 0.1;
                ASSERT_FALSE(at.y > 2.4 && at.y < 5.6 && std::abs(at.x) > leeway &&
                             std::abs(at.x) < 4);
            });
        }
    }
}

TEST(Ladders, AShutDoorStillStopsAClimb) {
    Playground game{onFlatGround + ladder(0.8F, 0, 8) +
                    R"({"type": "Door", "position": [0, 4.25], "size": [3, 0.5]})"};
    game.hold(Action::Up);
    EXPECT_NEAR(game.highestFeetIn(2s), 2.4, 0.06);
}

TEST(Nets, AreClimbedStraightUpAnywhereAndInAnyDirection) {
    std::string columns;
    for (int i = 0; i < 6; ++i) {
        columns += ladder(1, 0, 8, static_cast<float>(i) - 2.5F);
    }
    for (const std::string& net : {ladder(6, 0, 8), columns}) {
        Playground game{playerAt({2.2F, 0.8F}) + flatGround + net};
        game.hold(Action::Up);
        game.wait(400ms);
        EXPECT_NEAR(game.position().x, 2.2, 0.01);
        game.hold(Action::Left);
        game.wait(800ms);
        EXPECT_THAT(game.position(), IsNear(Vec2{-1.7F, 6.7F}, 0.2F));
        game.keys.clear();
        game.wait(200ms);
        const Vec2 place = game.position();
        game.wait(1s);
        EXPECT_THAT(game.position(), IsNear(place, 0.01F));
    }
}

} // namespace
} // namespace cogwick

// Hanging from ropes and chains, in figures.

#include "support/Playground.h"

namespace cogwick {
namespace {

const std::string hangingRope =
    R"({"type": "Rope", "name": "rope", "from": [0, 12], "to": [0, 20]},)";
const std::string hangingChain =
    R"({"type": "Pendulum", "name": "rope", "position": [0, 20], "length": 9, "angle": 0, "radius": 0.3},)";

/// The hero has caught it 6 m below the top, going right at that speed.
class Swinger : public Playground {
public:
    Swinger(const std::string& rope, float speed)
        : Playground(playerAt({0, 13.45F}) + flatGround + rope) {
        player().setVelocity({speed, 0});
        hold(Action::Grab);
        step();
    }

    float ropeLength() const { return length(position() + Vec2{0, 0.55F} - Vec2{0, 20}); }
};

TEST(Swing, KeepsItsMomentumAndHasAPendulumsPeriod) {
    Swinger game{hangingRope, 8};
    ASSERT_EQ(game.player().stance(), Player::Stance::Hanging);

    const float there = game.waitUntil([&] { return game.position().x < 0; });
    const float back = game.waitUntil([&] { return game.position().x > 0; });

    EXPECT_NEAR(there + back, 2 * pi * std::sqrt(6 / (24 * 2.1F)), 0.15);
    EXPECT_GT(game.velocity().x, 6.5);
    EXPECT_NEAR(game.ropeLength(), 6, 0.06);
    const float speed = game.velocity().x;
    game.release(Action::Grab);
    game.wait(400ms);
    EXPECT_NEAR(game.velocity().x, speed, 0.2);
}

TEST(Swing, IsPumpedUpAndClimbedOnARopeOrAChain) {
    for (const std::string& rope : {hangingRope, hangingChain}) {
        Swinger game{rope, 0};
        game.hold(Action::Up);
        game.wait(1s);
        EXPECT_NEAR(game.ropeLength(), 3, 0.15) << rope;
        game.release(Action::Up);
        game.holdUntil(Action::Down, [&] { return game.ropeLength() > 6; });

        float widest = 0;
        game.wait(5s, [&] {
            game.release(game.velocity().x >= 0 ? Action::Left : Action::Right);
            game.hold(game.velocity().x >= 0 ? Action::Right : Action::Left);
            widest = std::max(widest, std::abs(game.position().x));
        });

        EXPECT_GT(widest, 3.5) << rope;
        EXPECT_EQ(game.player().stance(), Player::Stance::Hanging);
    }
}

TEST(Swing, SweepsAHeavyBobAlongWithNoTwang) {
    Swinger game{R"({"type": "Pendulum", "position": [0, 20], "length": 9, "angle": 0})", 11};

    game.wait(500ms, [&] { ASSERT_GT(game.velocity().x, 0); });

    EXPECT_GT(game.position().x, 1.2);
}

TEST(Swing, NeitherClimbingNorAWinchPullsItIntoARoof) {
    for (const char* motor : {"", R"(, "motorSpeed": -2, "motorForce": 5000)"}) {
        Swinger game{fmt::format(R"({{"type": "Rope", "from": [0, 12], "to": [0, 20] {}}},
            {{"type": "Block", "position": [0, 16], "size": [4, 1]}})",
                                 motor),
                     0};
        game.hold(Action::Up);

        game.wait(3s, [&] { ASSERT_LT(game.feet() + Player::size.y, 15.62) << motor; });
    }
}

TEST(Swing, AJumpLeavesTheRopeAndAWeakRopeBreaks) {
    Swinger jumper{hangingRope, 6};
    const float start = jumper.feet();
    jumper.hold(Action::Jump);
    EXPECT_NEAR(jumper.highestFeetIn(400ms) - start, 2.5, 0.2);
    EXPECT_NEAR(jumper.velocity().x, 6, 0.6);

    Swinger heavy{
        R"({"type": "Rope", "name": "rope", "from": [0, 12], "to": [0, 20], "breakForce": 50})", 0};
    heavy.wait(2s);
    EXPECT_FALSE(heavy.has("rope"));
    EXPECT_TRUE(heavy.player().onGround());
}

} // namespace
} // namespace cogwick

// Joints against the textbook.

#include "support/Playground.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

constexpr float usualGravity = 24;

/// The mean time between upward crossings of zero.
float periodOf(Playground& game, const std::function<float()>& offset) {
    std::vector<float> crossings;
    float before = offset();
    for (int step = 0; crossings.size() < 5 && step < 3000; ++step) {
        game.step();
        const float now = offset();
        if (before < 0 && now >= 0) {
            crossings.push_back((static_cast<float>(step) + before / (before - now)) *
                                game.scene.dt());
        }
        before = now;
    }
    return crossings.size() < 5 ? 0 : (crossings.back() - crossings.front()) / 4;
}

float spinOf(const RigidObject& object) {
    return toDegrees(b2Body_GetAngularVelocity(object.bodyId()));
}

TEST(JointPhysics, APendulumHasItsPeriodOnAHingeARodOrARope) {
    for (const char* joint :
         {R"("type": "Hinge", "position": [10, 14])", R"("type": "Rod", "to": [10, 14])",
          R"("type": "Rope", "to": [10, 14])"}) {
        Playground game{
            onFlatGround +
            fmt::format(
                R"({{"type": "Ball", "name": "bob", "position": [10, 10], "radius": 0.1, "mass": 5, "velocity": [1, 0], "angularDamping": 0}}, {{{}, "a": "bob"}})",
                joint)};
        const float expected = 2 * pi * std::sqrt(4 / usualGravity);

        EXPECT_NEAR(periodOf(game, [&] { return game.object("bob").position().x - 10; }), expected,
                    0.02 * expected)
            << joint;
    }
}

/// Of a 1 m crate at (10, 10) that is set bouncing on that joint.
float frequencyOn(std::string_view joint, float hertz) {
    Playground game{
        onFlatGround +
        fmt::format(
            R"({{"type": "Box", "name": "mass", "position": [10, 10], "mass": 3, "gravityScale": 0, "velocity": [0, 2]}},
        {{{}, "a": "mass", "hertz": {}, "damping": 0}})",
            joint, hertz)};
    return 1 / periodOf(game, [&] { return game.object("mass").position().y - 10; });
}

TEST(JointPhysics, ASpringSwingsAtItsHertz) {
    for (const float hertz : {0.8F, 4.0F}) {
        for (const char* joint :
             {R"("type": "Rod", "to": [10, 14])", R"("type": "Slider", "axis": [0, 1])",
              R"("type": "Slider", "axis": [0, 1], "position": [10.5, 10])", R"("type": "Wheel")",
              R"("type": "Hinge", "position": [9.5, 10])"}) {
            EXPECT_NEAR(frequencyOn(joint, hertz), hertz, 0.02 * hertz) << joint;
        }
    }
}

// The joint itself gives a little on 3.1, which shows once the spring is stiff. See machines.md.
TEST(JointPhysics, ASpringFarFromASmallBodyDoesSoTooButAStiffOneMayRunSlow) {
    for (const char* joint : {R"("type": "Slider", "axis": [0, 1], "position": [12, 10])",
                              R"("type": "Hinge", "position": [7, 10])"}) {
        EXPECT_NEAR(frequencyOn(joint, 0.8F), 0.8, 0.02 * 0.8) << joint;
        EXPECT_THAT(frequencyOn(joint, 4),
                    testing::AllOf(testing::Gt(0.89 * 4), testing::Lt(1.02 * 4)))
            << joint;
    }
}

TEST(JointPhysics, ASprungHingeBetweenTwoFreeBodiesDoesSoToo) {
    Playground game{
        onFlatGround +
        R"({"type": "Box", "name": "a", "position": [10, 10], "size": [2, 0.4], "gravityScale": 0, "angularVelocity": 60},
        {"type": "Box", "name": "b", "position": [13, 10], "size": [4, 0.4], "gravityScale": 0},
        {"type": "Hinge", "a": "a", "b": "b", "position": [11, 10], "hertz": 1.5})"};

    EXPECT_NEAR(
        1 / periodOf(game,
                     [&] { return game.object("a").obb().angle - game.object("b").obb().angle; }),
        1.5, 0.03);
}

TEST(JointPhysics, AMotorRunsAtItsSpeedHoweverSlowAndForAsLongAsOneWaits) {
    for (const float speed : {-720.0F, 90.0F, 0.5F}) {
        for (const char* type : {"Hinge", "Wheel"}) {
            Playground game{
                onFlatGround +
                fmt::format(
                    R"({{"type": "Ball", "name": "w", "position": [10, 5]}}, {{"type": "{}", "a": "w", "motorSpeed": {}}})",
                    type, speed)};
            game.wait(5s);

            EXPECT_NEAR(spinOf(game.object("w")), speed, std::abs(0.05 * speed)) << type;
        }
    }
}

TEST(JointPhysics, AMotorStallsAtItsTorque) {
    // A level arm of 2 kg, with its centre 1 m from the pin.
    constexpr float weight = 2 * usualGravity;
    for (const float share : {0.95F, 1.05F}) {
        Playground game{
            onFlatGround +
            fmt::format(
                R"({{"type": "Box", "name": "arm", "position": [11, 5], "size": [2, 0.2], "mass": 2}},
            {{"type": "Hinge", "a": "arm", "position": [10, 5], "motorSpeed": 20, "motorTorque": {}}})",
                share * weight)};
        game.wait(500ms);

        EXPECT_GT(game.object("arm").obb().angle * (share - 1), 0.002) << share;
    }
}

TEST(JointPhysics, APistonAndAWinchLiftAtTheirSpeedAndStallAtTheirForce) {
    for (const char* joint : {R"("type": "Slider", "axis": [0, 1], "motorSpeed": 1.5)",
                              R"("type": "Rope", "to": [10, 20], "motorSpeed": -1.5)"}) {
        for (const float share : {0.95F, 1.05F, 3.0F}) {
            Playground game{
                onFlatGround +
                fmt::format(
                    R"({{"type": "Box", "name": "load", "position": [10, 8], "mass": 10}}, {{{}, "a": "load", "motorForce": {}}})",
                    joint, share * 10 * usualGravity)};
            game.wait(2s);
            const float before = game.object("load").position().y;
            game.wait(1s);
            const float rise = game.object("load").position().y - before;

            EXPECT_TRUE(share < 1 ? rise < 0.05 : std::abs(rise - 1.5) < 0.075)
                << joint << ", " << share << ": " << rise;
        }
    }
}

TEST(JointPhysics, ALongRopeHardlyStretchesThroughAMinuteOfSwinging) {
    Playground game{onFlatGround +
                    R"({"type": "Ball", "name": "load", "position": [28, 14], "mass": 20},
        {"type": "Rope", "name": "rope", "a": "load", "from": [28, 14], "to": [20, 20]})"};
    float longest = 0;
    game.wait(60s, [&] {
        longest = std::max(longest, length(game.object("load").position() - Vec2{20, 20}));
    });

    EXPECT_THAT(longest, testing::AllOf(testing::Gt(9.99), testing::Lt(10.2)));
    EXPECT_TRUE(game.has("rope"));
}

TEST(JointPhysics, EachJointBearsJustUnderItsBreakForceAndBreaksJustOver) {
    for (const char* joint : {R"("type": "Hinge")", R"("type": "Weld")", R"("type": "Slider")",
                              R"("type": "Wheel", "damping": 1)", R"("type": "Rod", "to": [10, 9])",
                              R"("type": "Rope", "to": [10, 9])",
                              R"("type": "Slider", "axis": [0, 1], "hertz": 2, "damping": 1)"}) {
        for (const float share : {0.9F, 1.2F}) {
            Playground game{
                onFlatGround +
                fmt::format(R"({{"type": "Box", "name": "load", "position": [10, 6], "mass": 10}},
                {{{}, "name": "joint", "a": "load", "breakForce": {}}})",
                            joint, share * 10 * usualGravity)};
            game.wait(2s);
            const auto isSnap = [](const GameEvent& event) { return event.effect.sound == "snap"; };

            EXPECT_EQ(game.has("joint"), share > 1) << joint;
            EXPECT_EQ(game.object("load").position().y > 5, share > 1) << joint;
            EXPECT_EQ(std::ranges::count_if(game.events, isSnap), share > 1 ? 0 : 1) << joint;
        }
    }
}

TEST(JointPhysics, ASlackRopeLetsALoadFallAndTheJerkCanSnapIt) {
    for (const float drop : {1.0F, 1.07F, 1.15F}) {
        const auto level = [&](float breakForce) {
            return onFlatGround +
                   fmt::format(R"({{"type": "Box", "name": "load", "position": [10, 9]}},
                {{"type": "Rope", "name": "rope", "a": "load", "to": [10, 10], "length": {}, "breakForce": {}}})",
                               1 + drop, breakForce);
        };
        Playground strong{level(1e5F)};
        Playground weak{level(200)};
        strong.wait(2s);
        weak.wait(2s);

        EXPECT_NEAR(strong.object("load").position().y, 9 - drop, 0.03);
        EXPECT_FALSE(weak.has("rope"));
    }
}

TEST(JointPhysics, LimitsAreCountedFromWhereItStartsAndMayPassHalfATurn) {
    for (const float high : {40.0F, 270.0F}) {
        Playground game{
            onFlatGround +
            fmt::format(R"({{"type": "Box", "name": "arm", "position": [10, 5], "angle": 170}},
            {{"type": "Hinge", "a": "arm", "limits": [-10, {}], "motorSpeed": 180, "motorTorque": 20}},
            {{"type": "Box", "name": "car", "position": [20, 5], "angle": 30}},
            {{"type": "Slider", "a": "car", "axis": [3, 4], "limits": [-2.5, 1]}})",
                        high)};
        game.wait(3s);

        EXPECT_NEAR(std::remainder(toDegrees(game.object("arm").obb().angle) - 170 - high, 360), 0,
                    2.5);
        EXPECT_THAT(game.object("car").position(), IsNear(Vec2{18.5F, 3}, 0.03));
        EXPECT_NEAR(toDegrees(game.object("car").obb().angle), 30, 0.5);
    }
}

} // namespace
} // namespace cogwick

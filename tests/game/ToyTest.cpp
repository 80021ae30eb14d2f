#include "support/Playground.h"

namespace cogwick {
namespace {

using Kind = GameEvent::Kind;

float degreesOf(const RigidObject& object) {
    return toDegrees(object.obb().angle);
}

float peakOf(Playground& game, std::string_view name, std::chrono::milliseconds time) {
    float peak = game.object(name).position().y;
    game.wait(time, [&] { peak = std::max(peak, game.object(name).position().y); });
    return peak;
}

TEST(Ball, RollsDownASlope) {
    Playground game{playerAt({-8, 6}) +
                    R"({"type": "Terrain", "points": [[-9, 5], [0, 5], [20, 0], [90, 0]]},
        {"type": "Ball", "name": "ball", "position": [2, 5.05], "material": "stone"})"};

    game.wait(2s);

    const RigidObject& ball = game.object("ball");
    EXPECT_GT(ball.position().x, 7);
    EXPECT_NEAR(-b2Body_GetAngularVelocity(ball.bodyId()) * 0.5, length(ball.velocity()), 0.2);
}

TEST(Platform, FollowsItsPathPausesAndComesBack) {
    Playground game{
        onFlatGround +
        R"({"type": "Platform", "name": "lift", "position": [5, 5], "path": [[9, 5], [9, 5], [9, 7]], "speed": 2, "pause": 1})"};

    for (const Vec2 expected :
         {Vec2{7, 5}, {9, 5}, {9, 7}, {9, 7}, {9, 5}, {7, 5}, {5, 5}, {5, 5}, {7, 5}}) {
        game.wait(1s);
        EXPECT_THAT(game.object("lift").position(), IsNear(expected, 0.001F));
    }
}

TEST(SeeSaw, TipsUnderThePlayerAndCatapultsIt) {
    Playground game{playerAt({-2.5F, 3}) + flatGround +
                    R"({"type": "SeeSaw", "name": "plank", "position": [0, 1.6]},
        {"type": "Box", "name": "weight", "position": [2.2, 12], "mass": 30, "frozen": true})"};
    game.wait(2s);
    EXPECT_NEAR(degreesOf(game.object("plank")), 25, 2.5);
    EXPECT_TRUE(game.player().onGround());

    game.object("weight").setFreezed(false);

    EXPECT_GT(game.highestFeetIn(2s), 4.5);
    EXPECT_EQ(game.deaths(), 0);
}

TEST(SeeSaw, CanBeWalkedOver) {
    Playground game{playerAt({-2.6F, 1.3F}) + flatGround +
                    R"({"type": "SeeSaw", "name": "plank", "position": [0, 1], "angle": 16})"};

    game.hold(Action::Right);
    game.wait(2500ms);

    EXPECT_GT(game.position().x, 6);
    EXPECT_LT(degreesOf(game.object("plank")), 0);
}

const std::string gorge =
    R"({"type": "Terrain", "points": [[-9, 0], [2, 0]]}, {"type": "Terrain", "points": [[12, 0], [40, 0]]},
    {"type": "Bridge", "name": "bridge", "from": [2, 0], "to": [12, 0], "planks": 12},)";

TEST(Bridge, DipsUnderThePlayerAndCanBeRunAcross) {
    Playground game{playerAtOrigin + gorge};
    game.wait(3s);
    const float unloaded = game.object("bridge").position().y;

    game.holdUntil(Action::Right, [&] { return game.position().x > 7; });
    game.wait(3s);
    EXPECT_LT(game.object("bridge").position().y, unloaded - 0.02);
    EXPECT_TRUE(game.player().onGround());
    EXPECT_NEAR(game.position().x, 7.3, 0.3);
    game.hold(Action::Run);
    game.hold(Action::Right);

    EXPECT_LT(game.waitUntil([&] { return game.position().x > 13; }), 0.9);
}

TEST(Bridge, HoldsTheFastestFallAndFreezesAsOne) {
    Playground game{playerAt({7.1F, 15}) + gorge};
    game.wait(4s);
    EXPECT_GT(game.feet(), -1.2);
    EXPECT_EQ(game.deaths(), 0);

    game.object("bridge").setFreezed(true);

    EXPECT_THAT(game.all("Bridge"), testing::Each(testing::Property(&Object::freezed, true)));
    game.player().teleport({0, 1});
    game.object("bridge").setFreezed(false);
    game.wait(2s);
    EXPECT_GT(game.object("bridge").position().y, -1.2);
}

TEST(Pendulum, HasTheTextbookPeriodAndKeepsSwinging) {
    Playground game{
        onFlatGround +
        R"({"type": "Pendulum", "name": "bob", "position": [20, 9], "length": 6, "radius": 0.3, "angle": 10})"};
    const RigidObject& bob = game.object("bob");

    game.waitUntil([&] { return bob.position().x < 20; });
    const float half = game.waitUntil([&] { return bob.position().x > 20; });
    EXPECT_NEAR(2 * half, 2 * pi * std::sqrt(6.0 / 24), 0.04);
    game.wait(60s);

    EXPECT_GT(peakOf(game, "bob", 4s), 9 - 6 * std::cos(toRadians(9)));
}

TEST(Conveyor, CarriesThePlayerAndACrateAtItsSpeed) {
    Playground game{playerAtOrigin +
                    R"({"type": "Conveyor", "position": [0, -0.25], "size": [60, 0.5], "speed": -3},
        {"type": "Box", "name": "crate", "position": [9, 0.5]})"};

    game.wait(1s);
    EXPECT_NEAR(game.velocity().x, -3, 0.02);
    EXPECT_NEAR(game.object("crate").velocity().x, -3, 0.02);
    game.hold(Action::Right);
    game.wait(300ms);

    EXPECT_NEAR(game.velocity().x, 3, 0.02);
}

TEST(Spring, ThrowsThePlayerAndACrateToItsHeight) {
    Playground game{onFlatGround + R"({"type": "Spring", "position": [3, 0.25], "height": 6},
        {"type": "Spring", "position": [20, 0.25], "height": 6}, {"type": "Box", "name": "crate", "position": [20, 2]})"};

    game.holdUntil(Action::Right, [&] { return game.velocity().y > 1; });

    EXPECT_NEAR(game.highestFeetIn(600ms), 6, 0.15);
    EXPECT_NEAR(peakOf(game, "crate", 2s), 6 + 1, 0.25);
}

TEST(Fan, FloatsWhatIsInItsWindAndNothingBeside) {
    Playground game{playerAt({0, 1.3F}) + flatGround +
                    R"({"type": "Fan", "position": [0, 0.25], "size": [4, 0.5], "range": 8},
        {"type": "Box", "name": "in", "position": [1.3, 1]}, {"type": "Box", "name": "out", "position": [3, 0.5]})"};

    game.wait(6s);

    EXPECT_NEAR(game.position().y, 7.4, 0.2);
    EXPECT_NEAR(game.object("in").position().y, 7.4, 0.2);
    EXPECT_NEAR(game.object("out").position().y, 0.5, 0.03);
}

TEST(Crumble, HoldsAMomentFallsAndComesBack) {
    Playground game{playerAt({0, 6}) + R"({"type": "Terrain", "points": [[-9, -3], [9, -3]]},
        {"type": "Crumble", "name": "slab", "position": [0, 4.75]}, {"type": "Crumble", "name": "untouched", "position": [2, 4.75]})"};
    game.settle();
    game.wait(200ms);
    EXPECT_EQ(game.object("slab").position().y, 4.75);

    game.wait(1500ms);
    EXPECT_LT(game.feet(), -2);
    game.wait(2s);

    EXPECT_EQ(game.object("slab").position(), (Vec2{0, 4.75F}));
    EXPECT_EQ(game.object("untouched").position(), (Vec2{2, 4.75F}));
}

const std::string gate = R"({"type": "Door", "name": "gate", "position": [20, 1.5]},)";

TEST(Switch, OpensItsDoorOnlyWhileEnoughWeightIsOnIt) {
    Playground game{playerAt({0, 9}, R"("frozen": true)") + flatGround + gate + R"(
        {"type": "Switch", "position": [0, 0.15], "target": "gate", "weight": 2.5}, {"type": "Box", "position": [0, 0.5]})"};
    game.wait(1s);
    EXPECT_NEAR(game.object("gate").position().y, 1.5, 1e-3);

    game.player().setFreezed(false);
    game.wait(2s);
    EXPECT_NEAR(game.object("gate").position().y, 4.5, 1e-3);
    game.holdUntil(Action::Right, [&] { return game.position().x > 3; });
    game.wait(1s);

    EXPECT_NEAR(game.object("gate").position().y, 1.5, 1e-3);
}

TEST(Switch, CanLatchAndMustNameSomethingThatActs) {
    Playground game{
        onFlatGround + gate +
        R"({"type": "Switch", "position": [3, 0.15], "target": "gate", "latch": true})"};
    game.holdUntil(Action::Right, [&] { return game.position().x > 25; });

    EXPECT_THAT(
        problemsIn(readText(
            R"({"objects": [{"type": "Player", "name": "me", "position": [0, 0]}, {"type": "Switch", "position": [0, 0], "target": "me"}]})")),
        testing::HasSubstr("objects[1].target: must name a Door or something else that acts, but "
                           "\"me\" is a Player"));
}

TEST(Door, StopsOnACrateThatIsInItsWay) {
    Playground game{
        onFlatGround + gate +
        R"({"type": "Switch", "position": [0, 0.15], "target": "gate"}, {"type": "Box", "name": "crate", "position": [9, 0.5]})"};
    game.wait(1s);
    game.object("crate").teleport({20, 0.52F});

    game.player().teleport({5, 0.8F});
    game.wait(3s);

    EXPECT_THAT(game.object("crate").position(), IsNear(Vec2{20, 0.5F}, 0.06F));
    EXPECT_NEAR(game.object("gate").position().y, 2.5, 0.1);
}

TEST(Barrel, ThrowsWhatIsNearSetsOffOthersAndSparesWhatIsSheltered) {
    Playground game{playerAt({3, 0.8F}) + flatGround + R"(
        {"type": "Barrel", "position": [6, 0.6]}, {"type": "Barrel", "position": [9, 0.6], "blastRadius": 3, "kinematic": true},
        {"type": "Box", "name": "near", "position": [6, 1.7]}, {"type": "Slime", "position": [7.5, 0.4], "speed": 0},
        {"type": "Block", "position": [10, 2], "size": [0.3, 4]}, {"type": "Box", "name": "sheltered", "position": [11, 0.5]},
        {"type": "Box", "name": "far", "position": [-9, 0.5]})"};
    game.settle();

    game.press(Action::Fire);
    game.waitUntil([&] { return game.count(Kind::Exploded) == 1; });
    EXPECT_LT(game.velocity().x, -8);
    EXPECT_GT(peakOf(game, "near", 600ms), 7);

    EXPECT_EQ(game.count(Kind::Exploded), 2);
    EXPECT_TRUE(game.all("Slime").empty());
    EXPECT_NEAR(game.object("sheltered").position().x, 11, 0.01);
    EXPECT_NEAR(game.object("far").position().x, -9, 0.01);
}

TEST(Barrel, GoesOffAfterALongFallButNotAShortOne) {
    Playground game{
        onFlatGround +
        R"({"type": "Barrel", "name": "low", "position": [10, 3]}, {"type": "Barrel", "name": "high", "position": [30, 9]})"};

    game.wait(2s);

    EXPECT_TRUE(game.has("low"));
    EXPECT_FALSE(game.has("high"));
}

TEST(Portal, SendsThePlayerThroughOnceAndBackOnReentry) {
    Playground game{
        onFlatGround +
        R"({"type": "Portal", "name": "a", "position": [3, 1.1], "target": "b"}, {"type": "Portal", "name": "b", "position": [50, 1.1], "target": "a"})"};

    game.holdUntil(Action::Right, [&] { return game.position().x > 40; });
    EXPECT_NEAR(game.velocity().x, 6, 0.01);
    game.wait(1s);
    EXPECT_NEAR(game.position().x, 50, 0.5);
    game.holdUntil(Action::Right, [&] { return game.position().x > 53; });
    game.holdUntil(Action::Left, [&] { return game.position().x < 40; });

    EXPECT_NEAR(game.position().x, 3, 0.1);
}

TEST(Portal, TurnsAFallIntoAThrow) {
    Playground game{onFlatGround + R"({"type": "Ball", "name": "ball", "position": [9, 9]},
        {"type": "Portal", "position": [9, 3], "angle": -90, "target": "exit"}, {"type": "Portal", "name": "exit", "position": [30, 9]})"};

    game.waitUntil([&] { return game.object("ball").position().x > 20; });

    EXPECT_THAT(game.object("ball").velocity(), IsNear(Vec2{16, 0}, 0.4F));
}

TEST(Moth, ChasesOnlyWhatItCanSeeAndGoesHomeOtherwise) {
    Playground game{
        onFlatGround +
        R"({"type": "Moth", "name": "moth", "position": [7, 3]}, {"type": "Block", "name": "wall", "position": [2, 3], "size": [0.5, 6]})"};
    game.wait(2s);
    EXPECT_THAT(game.object("moth").position(), IsNear(Vec2{7, 3}, 0.01F));

    game.object("wall").setFreezed(true);
    game.waitUntil([&] { return game.object("moth").position().x < 5; });
    game.object("wall").setFreezed(false);
    game.wait(5s);
    EXPECT_THAT(game.object("moth").position(), IsNear(Vec2{7, 3}, 0.1F));

    game.object("wall").setFreezed(true);
    EXPECT_LT(game.waitUntil([&] { return game.player().isDead(); }), 3);
}

TEST(Trigger, FreezesThawsOrTogglesANamedObject) {
    for (const auto& [action, once, twice] :
         {std::tuple("freeze", true, true), {"thaw", false, false}, {"toggle", false, true}}) {
        Playground game{
            onFlatGround +
            fmt::format(
                R"({{"type": "Trigger", "position": [4, 1], "target": "it", "action": "{}"}},
            {{"type": "Gear", "name": "it", "position": [0, 20], "frozen": true}})",
                action)};

        game.holdUntil(Action::Right, [&] { return game.position().x > 7; });
        EXPECT_EQ(game.object("it").freezed(), once) << action;
        game.holdUntil(Action::Left, [&] { return game.position().x < 0; });
        EXPECT_EQ(game.object("it").freezed(), twice) << action;
    }
}

TEST(Trigger, CanLowerGravityWhichRaisesTheJump) {
    Playground game{onFlatGround +
                    R"({"type": "Trigger", "position": [0, 1], "gravity": [0, -12]})"};
    game.settle();

    game.hold(Action::Jump);

    EXPECT_NEAR(game.highestFeetIn(2s), 7.2, 0.1);
}

} // namespace
} // namespace cogwick

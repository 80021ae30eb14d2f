// Loose things that are fast, asleep, carried or loaded.

#include "cogwick/core/Random.h"
#include "support/Playground.h"

#include "cogwick/game/StaticObject.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

constexpr std::string_view noGravity = R"({"gravity": [0, 0]})";

TEST(FastThings, FallBetweenTwoPortalsForEver) {
    Playground game{onFlatGround + R"(
        {"type": "Portal", "position": [5, 4], "target": "top", "angle": 90},
        {"type": "Portal", "position": [5, 10], "name": "top", "angle": 90},
        {"type": "Ball", "position": [5, 7], "name": "ball", "radius": 0.25, "material": "stone"})"};
    game.wait(12s, [&] { ASSERT_GT(game.object("ball").position().y, 3); });
    EXPECT_LT(game.object("ball").velocity().y, -250);
}

TEST(FastThings, EnterAndLeaveEverySensorOnTheirWayOnce) {
    Random random(2);
    for (const float speed : {20.0F, 70.0F, 200.0F}) {
        std::string gates;
        for (int i = 0; i < 20; ++i) {
            gates +=
                fmt::format(R"({{"type": "Trigger", "position": [{}, 9], "size": [0.05, 2]}},)",
                            random.between(1, 19));
        }
        Playground game{
            playerAtOrigin + gates +
                fmt::format(
                    R"({{"type": "Ball", "position": [0, 9], "radius": 0.05, "velocity": [{}, 0]}})",
                    speed),
            noGravity};
        game.wait(1100ms);
        std::map<ObjectId, std::string> heard;
        for (const CollisionEvent& event : game.collisions) {
            heard[event.self] += event.begin ? "in " : "out";
        }
        EXPECT_THAT(heard, testing::AllOf(testing::SizeIs(20),
                                          testing::Each(testing::Pair(testing::_, "in out"))))
            << speed;
    }
}

TEST(FastThings, APlayerTakesEveryCoinAndMeetsThinSpikes) {
    std::string coins;
    for (int i = 0; i < 10; ++i) {
        coins += fmt::format(R"({{"type": "Coin", "position": [{}, 1]}},)", 3 + 2.3 * i);
    }
    Playground game{playerAt({0, 0.8F}, R"("dashSpeed": 100, "dashDistance": 40)") + flatGround +
                        coins + R"({"type": "Spikes", "position": [28.3, 1], "size": [0.05, 2]})",
                    R"({"dt": 0.0333})"};
    game.press(Action::Dash);
    game.wait(500ms);
    EXPECT_EQ(game.scene.progress().coins.size(), 10);
    EXPECT_EQ(game.deaths(), 1);
}

TEST(FastThings, NeverPassThroughEachOther) {
    Random random(3);
    for (const char* target :
         {R"("Box", "size": [0.1, 9], "velocity": [0, 2.5])",
          R"("Box", "size": [0.1, 9], "velocity": [-40, 0])",
          R"("Ball", "radius": 0.1, "velocity": [-60, 0])",
          R"("Box", "size": [0.1, 9], "velocity": [-50, 0], "kinematic": true)"}) {
        for (const float speed : {0.0F, 30.0F, 60.0F, 200.0F}) {
            for (int attempt = 0; attempt < 5; ++attempt) {
                Playground game{playerAt({0, -9}) + fmt::format(R"(
                    {{"type": "Ball", "name": "ball", "position": [{}, 0], "radius": 0.1, "velocity": [{}, 0]}},
                    {{"type": {}, "name": "target", "position": [0, 0]}})",
                                                                random.between(-5, -3), speed,
                                                                target),
                                noGravity};
                game.wait(250ms);
                EXPECT_LT(game.object("ball").position().x, game.object("target").position().x)
                    << target << " at " << speed;
            }
        }
    }
}

TEST(FastThings, MeetWhereTheirPathsCross) {
    Playground game{playerAt({0, -20}) + R"(
        {"type": "Ball", "name": "a", "position": [-5.5, 0], "radius": 0.1, "velocity": [100, 0]},
        {"type": "Ball", "name": "b", "position": [0, -5.5], "radius": 0.1, "velocity": [0, 100]})",
                    noGravity};
    game.wait(100ms);
    EXPECT_GT(game.object("a").velocity().y, 40);
    EXPECT_GT(game.object("b").velocity().x, 40);
}

TEST(Sleepers, ASlowBeltKeepsCarrying) {
    for (const float speed : {0.04F, 0.008F}) {
        Playground game{onFlatGround + fmt::format(R"(
            {{"type": "Conveyor", "position": [9, 2], "speed": {}}},
            {{"type": "Box", "name": "crate", "position": [9, 2.76]}})",
                                                   speed)};
        game.wait(10s);
        EXPECT_NEAR(game.object("crate").position().x, 9 + 10 * speed, speed);
    }
}

TEST(Sleepers, WakeWhenSomethingThawsUnderOrAroundThem) {
    for (const char* machine :
         {R"("Conveyor", "position": [9, -0.22], "size": [20, 0.5])",
          R"("Spring", "position": [9, 0.25])", R"("Fan", "position": [9, -0.3])",
          R"("Platform", "position": [9, -0.25], "path": [[9, 9]])",
          R"("Gear", "position": [9, -1.98], "teeth": 0, "speed": -200)"}) {
        Playground game{playerAt({-9, 0.8F}) + flatGround +
                        fmt::format(R"(
            {{"type": "Box", "name": "crate", "position": [9, 0.5]}},
            {{"type": {}, "name": "machine", "frozen": true}})",
                                    machine)};
        game.wait(3s);
        ASSERT_FALSE(b2Body_IsAwake(game.object("crate").bodyId()));
        game.object("machine").setFreezed(false);
        game.wait(700ms);
        EXPECT_GT(length(game.object("crate").position() - Vec2{9, 0.5F}), 0.2) << machine;
    }
}

TEST(Sleepers, FallWhenWhatIsUnderThemGoes) {
    const std::array<std::function<void(Playground&)>, 3> ways{
        [](Playground& game) { game.object("shelf").setFreezed(true); },
        [](Playground& game) {
            game.object("shelf").teleport({30, 3});
        },
        [](Playground& game) { game.scene.remove(game.object("shelf").id()); }};
    for (const auto& takeAway : ways) {
        Playground game{onFlatGround + R"({"type": "Block", "name": "shelf", "position": [9, 3]},
            {"type": "Box", "position": [9, 4]}, {"type": "Box", "name": "crate", "position": [9, 5]})"};
        game.wait(3s);
        takeAway(game);
        game.wait(1s);
        EXPECT_LT(game.object("crate").position().y, 1.6);
    }
}

TEST(Springs, ThrowWhatLiesOnThemOnceTheLidHasGone) {
    Playground game{onFlatGround + R"(
        {"type": "Spring", "position": [0, 0.25]}, {"type": "Spring", "position": [20, 0.25]},
        {"type": "Box", "name": "crate", "position": [20, 0.5]},
        {"type": "Platform", "position": [0, 2.2], "size": [3, 0.5], "path": [[9, 2.2]], "pause": 20, "speed": 1},
        {"type": "Block", "name": "lid", "position": [20, 1.7], "size": [3, 1]})"};
    game.wait(1s);
    EXPECT_EQ(game.count(GameEvent::Kind::Sprang), 2) << "it shouldn't rattle meanwhile";
    EXPECT_GT(game.highestFeetIn(3s), 6.8);
    game.object("lid").setFreezed(true);
    game.wait(800ms);
    EXPECT_GT(game.object("crate").position().y, 7);
}

TEST(Riders, StayOnAPlatformThatStartsStopsAndReverses) {
    for (const Vec2 travel : {Vec2{8, 0}, {0, 5}, {0, -5}, {-4, 4}}) {
        for (const float pause : {0.0F, 0.4F}) {
            SCOPED_TRACE(fmt::format("to ({}, {}), pausing {}", travel.x, travel.y, pause));
            Playground game{playerAt({3, 1.85F}) + fmt::format(R"(
                {{"type": "Platform", "name": "deck", "position": [0, -0.25], "size": [9, 0.5], "path": [[{}, {}]], "speed": 6, "pause": {}}},
                {{"type": "Box", "name": "seat", "position": [3, 0.51], "size": [1.5, 1]}},
                {{"type": "Box", "name": "ice", "position": [1, 0.51], "material": "ice"}},
                {{"type": "Box", "name": "top", "position": [1, 1.53]}},
                {{"type": "Ball", "name": "ball", "position": [-0.5, 0.51], "material": "wood"}},
                {{"type": "Slime", "name": "slime", "position": [-3, 0.42], "speed": 0}})",
                                                               travel.x, travel.y - 0.25F, pause)};
            const auto placeOf = [&](const RigidObject& rider) {
                return rider.position() - game.object("deck").position();
            };
            std::vector<std::pair<const RigidObject*, Vec2>> riders;
            for (const char* name : {"seat", "ice", "top", "ball", "slime"}) {
                riders.emplace_back(&game.object(name), placeOf(game.object(name)));
            }
            game.wait(8s, [&] {
                for (const auto& [rider, place] : riders) {
                    ASSERT_THAT(placeOf(*rider), IsNear(place, 0.3F))
                        << rider->label() << game.scene.stepCount();
                }
                ASSERT_NEAR(placeOf(game.player()).x, 3, 0.7);
            });
        }
    }
}

TEST(Riders, APlayerWhoStartsOnAPlatformSetsOffWithIt) {
    Playground game{playerAt({0, 0.82F}) +
                    R"({"type": "Platform", "name": "deck", "position": [0, -0.25],
        "path": [[6, -0.25]], "speed": 6, "material": "ice"})"};
    game.wait(5s);
    EXPECT_NEAR(game.position().x, game.object("deck").position().x, 0.3);
}

TEST(Riders, ASlimeKeepsPatrollingAFastPlatform) {
    for (const float speed : {4.0F, 12.0F}) {
        Playground game{playerAt({-40, -7}) + fmt::format(R"(
            {{"type": "Terrain", "points": [[-60, -8], [60, -8]]}},
            {{"type": "Platform", "position": [0, -0.25], "size": [4, 0.5], "path": [[8, -0.25]], "speed": {}}},
            {{"type": "Slime", "position": [0, 0.42], "name": "rider"}})",
                                                          speed)};
        game.wait(30s, [&] { ASSERT_GT(game.object("rider").position().y, 0.3) << speed; });
    }
}

TEST(Loads, AHeavyCrateRestsOnALightOne) {
    for (const float mass : {5.0F, 9.0F, 20.0F, 60.0F, 1000.0F, 100'000.0F}) {
        for (const float drop : {0.01F, 1.0F, 6.0F}) {
            SCOPED_TRACE(fmt::format("{} kg from {} m", mass, drop));
            Playground game{onFlatGround + fmt::format(R"(
                {{"type": "Box", "name": "light", "position": [5, 0.5]}},
                {{"type": "Box", "name": "heavy", "position": [5, {}], "mass": {}}})",
                                                       1.5F + drop, mass)};
            game.wait(5s);
            EXPECT_NEAR(game.object("light").position().y, 0.5, 0.03);
            EXPECT_NEAR(game.object("heavy").position().y, 1.5, 0.04);
            EXPECT_NEAR(game.object("heavy").position().x, 5, 0.15);
            EXPECT_NEAR(game.object("light").mass(), 1, 1e-4);
            EXPECT_FALSE(b2Body_IsAwake(game.object("heavy").bodyId()));
        }
    }
}

TEST(Loads, OneThatIsDroppedALittleWayDoesNotBurstAStack) {
    for (const float mass : {50.0F, 1000.0F}) {
        for (const float drop : {0.5F, 1.5F}) { // From several metres, it may.
            Playground game{onFlatGround + fmt::format(R"(
                {{"type": "Box", "position": [5, 0.5]}}, {{"type": "Box", "position": [5, 1.5]}},
                {{"type": "Box", "name": "heavy", "position": [5.1, {}], "mass": {}}})",
                                                       2.5F + drop, mass)};
            game.wait(5s);
            EXPECT_NEAR(game.object("heavy").position().y, 2.5, 0.06)
                << mass << " kg from " << drop;
        }
    }
}

TEST(Loads, AreCarriedDownThroughAStack) {
    for (const std::vector<float>& masses :
         {std::vector<float>{1, 1, 1, 80}, {1, 8, 64}, {1, 20, 20, 20}, {1, 4, 4, 4, 4, 4}}) {
        std::string stack;
        for (std::size_t i = 0; i < masses.size(); ++i) {
            stack += fmt::format(R"({{"type": "Box", "position": [5, {}], "mass": {}}},)",
                                 0.5 + 1.05 * static_cast<double>(i), masses[i]);
        }
        Playground game{onFlatGround + stack};
        game.wait(6s);
        EXPECT_THAT(game.all("Box").back()->position(),
                    IsNear(Vec2{5, static_cast<float>(masses.size()) - 0.5F}, 0.12F))
            << stack;
    }
}

TEST(Toolkit, JumpActsOnlyOnTheGround) {
    Playground game{onFlatGround + R"({"type": "Box", "name": "crate", "position": [5, 3]})"};
    auto& crate = dynamic_cast<DynamicObject&>(game.object("crate"));
    game.step();
    crate.jump(8);
    EXPECT_LT(crate.velocity().y, 0);
    game.wait(2s);
    crate.jump(8);
    EXPECT_NEAR(crate.velocity().y, 8, 1e-3);
}

class Outcrop : public StaticObject {
public:
    Outcrop(PlatformerGameScene& scene, const Polygon& loop) : StaticObject(scene, {}, {loop}) {}
    std::string_view type() const override { return "Outcrop"; }
};

TEST(Toolkit, AStaticObjectTakesAnyLoopThatHasAnAreaAndSaysWhyNotOtherwise) {
    for (const Polygon& triangle :
         {Polygon{{4, 0}, {8, 0}, {8, 2}}, {{4, 0}, {8, 0}, {8, 0.001F}, {8, 2}, {4, 0}}}) {
        Playground game{onFlatGround};
        game.scene.add<Outcrop>(triangle);
        game.step();
        EXPECT_NEAR(game.scene.raycast({6, 5}, {0, -1}, 9, obstacles).value().point.y, 1, 0.01);
    }
    Playground game{onFlatGround};
    EXPECT_THAT(
        [&] {
            game.scene.add<Outcrop>(Polygon{{4, 0}, {8, 0}});
        },
        testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("three")));
    game.step();
}

} // namespace
} // namespace cogwick

// Fire and water.

#include "game/forces/ForceMeter.h"
#include "physics/ShapeGeometry.h"
#include "physics/WorldQueries.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

void shoot(Playground& game) {
    game.settle();
    game.press(Action::Fire);
}

TEST(Fire, SpreadsAlongWhatTouchesAndLeavesPlainWoodAndWhatStandsApart) {
    Playground game{onFlatGround +
                    R"({"type": "Box", "name": "first", "position": [4, 0.5], "flammable": true},
        {"type": "Block", "name": "wall", "position": [5.05, 1], "size": [1, 2], "flammable": true, "burnTime": 1},
        {"type": "Box", "name": "on top", "position": [5.05, 2.5]},
        {"type": "Box", "name": "apart", "position": [6.6, 0.5], "flammable": true})"};
    shoot(game);

    EXPECT_NEAR(game.waitUntil([&] { return !game.has("wall"); }), 1.52, 0.05);
    EXPECT_NEAR(game.waitUntil([&] { return !game.has("first"); }), 0.6, 0.05);
    game.wait(3s);
    EXPECT_TRUE(game.has("apart"));
    EXPECT_NEAR(game.object("on top").position().y, 0.5, 0.05);
    EXPECT_THAT(game.all("Fuel"), testing::SizeIs(1));
}

TEST(Fire, AnUnnamedBlockThatBurnsIsNotWeldedToTheGround) {
    Playground game{onFlatGround +
                    R"({"type": "Block", "position": [4, 1], "size": [1, 2], "flammable": true},
        {"type": "Block", "position": [4, 3], "size": [1, 2]})"};
    shoot(game);
    game.wait(2500ms);

    game.hold(Action::Right);
    game.wait(1500ms);

    EXPECT_GT(game.position().x, 6);
}

TEST(Fire, PartsARopeAndRunsDownAFuseToABarrel) {
    Playground game{onFlatGround + R"({"type": "Box", "name": "weight", "position": [3, 6]},
        {"type": "Rope", "name": "cord", "a": "weight", "to": [3, 9], "flammable": true, "burnTime": 1},
        {"type": "Barrel", "name": "keg", "position": [12, 0.6], "blastRadius": 13},
        {"type": "Rope", "a": "keg", "to": [6, 0.65], "flammable": true})"};
    game.settle();
    game.press(Action::Fire);
    game.wait(100ms);
    game.scene.remove(game.all("Fire").at(0)->id());
    game.wait(3s);
    ASSERT_TRUE(game.has("keg")) << "that one never reached the fuse";

    game.press(Action::Fire);
    game.wait(250ms);
    game.scene.remove(game.all("Fire").at(0)->id());

    EXPECT_NEAR(game.waitUntil([&] { return !game.has("keg"); }), 1.8, 0.2);
    EXPECT_NEAR(game.waitUntil([&] { return !game.has("cord"); }), 1, 0.05) << "the blast lit it";
    game.wait(2s);
    EXPECT_LT(game.object("weight").position().y, 3);
}

TEST(Fire, LightsABrazierWhichWorksADoorAndLightsWhatIsHeldInIt) {
    Playground game{onFlatGround + R"({"type": "Brazier", "position": [4, 0.6], "target": "door"},
        {"type": "Box", "name": "tinder", "position": [4, 1.6], "kinematic": true, "flammable": true},
        {"type": "Door", "name": "door", "position": [20, 1.5]})"};
    game.wait(3s);
    ASSERT_NEAR(game.object("door").position().y, 1.5, 0.01);

    shoot(game);
    game.wait(2500ms);

    EXPECT_GT(game.object("door").position().y, 3);
    EXPECT_FALSE(game.has("tinder"));
}

TEST(Fire, ShrinksIceAwayAndItsLoadSinksWithIt) {
    for (const char* ice : {R"("type": "Block", "size": [2, 2])",
                            R"("type": "Box", "size": [2, 2], "friction": 1)"}) {
        Playground game{
            onFlatGround +
            fmt::format(
                R"({{{}, "name": "ice", "position": [4, 1], "material": "ice", "melts": true}},
            {{"type": "Box", "name": "load", "position": [4, 2.5], "flammable": true}})",
                ice)};
        shoot(game);

        game.wait(1200ms);
        EXPECT_NEAR(ShapeGeometry(shapesOf(game.object("ice").bodyId()).at(0)).bounds().size().x,
                    1.1, 0.15)
            << ice;
        EXPECT_NEAR(game.object("load").position().y, 1.7, 0.3) << ice;
        game.wait(4s);
        EXPECT_FALSE(game.has("ice"));
        EXPECT_NEAR(game.object("load").position().y, 0.5, 0.05);
    }
}

/// Its surface is at y = -0.5, from x = 2 to 22, with a bank at each end.
std::string poolWith(std::string_view things, std::string_view waterFields = "") {
    return fmt::format(
        R"({{"type": "Terrain", "points": [[-9, 0], [2, 0], [2, -8], [22, -8], [22, 0], [40, 0]]}},
        {{"type": "Water", "name": "pool", "position": [12, -4.25], "size": [20, 7.5], {}}}, {})",
        waterFields, things);
}

TEST(Water, ArchimedesHoldsAndWhatFloatsFallsAsleep) {
    for (const float density : {0.1F, 0.5F, 1.0F, 1.7F}) {
        Playground game{
            playerAtOrigin +
            poolWith(fmt::format(
                R"({{"type": "Box", "name": "plank", "position": [8, 1], "size": [4, 1], "density": {}}},
            {{"type": "Ball", "name": "ball", "position": [16, 2], "radius": 1, "density": {}}})",
                density, density))};
        game.wait(20s);

        EXPECT_NEAR(-0.5F - (game.object("plank").position().y - 0.5F), density / 2,
                    0.03F * density / 2);
        const float angle = 2 * std::acos(game.object("ball").position().y + 0.5F);
        EXPECT_NEAR((angle - std::sin(angle)) / (2 * pi), density / 2, 0.03F * density / 2);
        EXPECT_FALSE(b2Body_IsAwake(game.object("plank").bodyId())) << density;
        EXPECT_FALSE(b2Body_IsAwake(game.object("ball").bodyId())) << density;
    }
}

TEST(Water, StoneSinksAndTheDiagramShowsBuoyancyAndDrag) {
    Playground game{
        playerAtOrigin +
        poolWith(R"({"type": "Box", "name": "stone", "position": [8, -2], "material": "stone"})")};
    const ForceMeter meter(game.scene);
    game.wait(2s);

    const FreeBody& body = meter.on(game.object("stone").id());
    ASSERT_EQ(body.forces.size(), 3);
    EXPECT_EQ(body.forces[1].kind, BodyForce::Kind::Buoyancy);
    EXPECT_EQ(body.forces[1].source, "pool");
    EXPECT_NEAR(body.forces[1].vector.y, 2 * 24, 0.1);
    EXPECT_NEAR(body.forces[2].vector.y, 0.5 * 24, 0.3);
    game.wait(5s);
    EXPECT_NEAR(game.object("stone").position().y, -7.5, 0.03);
}

TEST(Water, ACurrentCarriesThingsAtItsOwnSpeed) {
    Playground game{playerAtOrigin +
                    poolWith(R"({"type": "Box", "name": "crate", "position": [4, -0.5]})",
                             R"("current": [2, 0])")};
    game.wait(4s);

    EXPECT_NEAR(game.object("crate").velocity().x, 2, 0.05);
}

TEST(Water, ARaftBearsTheHeroAndTipsUnderIt) {
    Playground game{
        playerAt({13.5F, 0.8F}) +
        poolWith(
            R"({"type": "Box", "name": "raft", "position": [12, -0.5], "size": [6, 1.2], "density": 0.5})")};
    game.wait(6s);

    EXPECT_TRUE(game.player().onGround());
    EXPECT_NEAR(toDegrees(game.object("raft").obb().angle), -8.5, 3);
    EXPECT_NEAR(game.position().x - game.object("raft").position().x, 1.6, 0.4);
}

TEST(Swim, TheHeroFloatsSwimsDivesLeapsAndClimbsOut) {
    Playground game{playerAt({6, 2}) + poolWith("")};
    game.wait(6s);
    EXPECT_EQ(game.player().stance(), Player::Stance::Swimming);
    EXPECT_NEAR(game.position().y + 0.8, -0.5 + 0.44, 0.05) << "its flame stays out";
    EXPECT_TRUE(std::ranges::any_of(
        game.events, [](const GameEvent& event) { return event.effect.sound == "splash"; }));

    game.hold(Action::Jump);
    EXPECT_GT(game.highestFeetIn(1s), 0.3);
    game.release(Action::Jump);
    game.wait(3s);
    game.hold(Action::Down);
    game.wait(1s);
    EXPECT_NEAR(game.velocity().y, -4, 0.3);
    game.release(Action::Down);
    game.wait(4s);
    game.hold(Action::Right);
    game.wait(1s);
    EXPECT_NEAR(game.velocity().x, 4.3, 0.2);
    game.wait(4s);
    EXPECT_TRUE(game.player().onGround());
    EXPECT_GT(game.position().x, 23);
}

TEST(Swim, ClimbsOutWithALoadAndRisesFromTheBedOfThinWater) {
    Playground laden{playerAtOrigin + poolWith(R"({"type": "Ball", "position": [1.2, 0.5]})")};
    laden.hold(Action::Grab);
    laden.wait(1s);
    laden.hold(Action::Right);
    laden.wait(8s);
    EXPECT_GT(laden.position().x, 23);
    EXPECT_NE(laden.player().load(), nullptr);

    Playground sunk{playerAt({6, -7}) + poolWith("", R"("density": 1)")};
    sunk.settle();
    sunk.hold(Action::Up);
    sunk.wait(1500ms);
    EXPECT_GT(sunk.position().y, -4);
}

TEST(Water, LiftsNoMoreWhereTwoPoolsOverlap) {
    Playground game{playerAtOrigin +
                    poolWith(R"({"type": "Water", "position": [10, -2.5], "size": [8, 4]},
        {"type": "Box", "name": "plank", "position": [13, 0], "size": [4, 1]})")};
    game.wait(10s);

    EXPECT_NEAR(game.object("plank").position().y, -0.5, 0.02);
}

TEST(Fire, IsCarriedToABrazier) {
    Playground game{onFlatGround +
                    R"({"type": "Box", "position": [1.3, 0.5], "flammable": true, "burnTime": 9},
        {"type": "Brazier", "position": [8, 0.6]})"};
    shoot(game);
    game.hold(Action::Grab);
    game.wait(1s);
    ASSERT_EQ(game.count(GameEvent::Kind::Switched), 0);

    game.hold(Action::Right);
    game.wait(2s);

    EXPECT_EQ(game.count(GameEvent::Kind::Switched), 1);
}

TEST(Water, PutsOutFiresAndTheHeroCannotFireWhileWet) {
    Playground game{
        playerAt({6, -1}) +
        poolWith(R"({"type": "Box", "name": "crate", "position": [12, 6], "flammable": true},
        {"type": "Brazier", "position": [12, 5], "lit": true})")};
    game.wait(4s);
    EXPECT_TRUE(game.has("crate"));
    EXPECT_TRUE(std::ranges::any_of(
        game.events, [](const GameEvent& event) { return event.effect.sound == "sizzle"; }));

    game.press(Action::Fire);

    EXPECT_THAT(game.scene.stepLog().decisions, testing::ElementsAre("fire refused: wet"));
    EXPECT_THAT(game.all("Fire"), testing::IsEmpty());
}

} // namespace
} // namespace cogwick

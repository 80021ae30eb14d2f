// Where deaths and portals put the player, and what leaves the level.

#include "support/Playground.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

const std::string lampAtFive = R"({"type": "Checkpoint", "position": [5, 1]},)";

void lightLampAt(Playground& game, Vec2 place) {
    game.player().teleport(place);
    game.wait(30ms);
}

void dieAndComeBack(Playground& game) {
    game.keys.clear();
    game.player().die();
    game.waitUntil([&] { return !game.player().isDead(); });
}

TEST(Respawning, IsClearOfWhateverStartsAtTheLamp) {
    for (
        const char* thing :
        {R"("Box", "position": [5, 0.5])",
         R"("Box", "position": [5, 1], "size": [3, 2], "mass": 90)",
         R"("Spikes", "position": [5, 0.25])", R"("Door", "position": [5, 1.5])",
         R"("Block", "position": [5, 1], "size": [2, 2])",
         R"("Terrain", "points": [[3, 2.5], [7, 2.5]], "material": "metal")",
         R"("Platform", "position": [5, 3], "size": [2, 0.5], "path": [[5, 0.25]], "pause": 60)"}) {
        SCOPED_TRACE(thing);
        Playground game{onFlatGround + lampAtFive +
                        fmt::format(R"({{"name": "thing", "type": {}}})", thing)};
        game.object("thing").setFreezed(true);
        lightLampAt(game, {5, 0.8F});
        dieAndComeBack(game);
        const Vec2 place = game.position();
        EXPECT_THAT(place, IsNear(Vec2{5, 0.8F}, 3.01F));
        game.wait(6s);
        EXPECT_EQ(game.deaths(), 1);
        EXPECT_THAT(game.position(), IsNear(place, 0.25F));
        EXPECT_TRUE(game.player().onGround());
    }
}

TEST(Respawning, IsAtTheLampBeforeIfThisOneHasLostItsFloor) {
    for (const char* floor : {R"("Block", "frozen": true)", R"("Crumble")"}) {
        Playground game{playerAtOrigin + lampAtFive +
                        fmt::format(R"(
            {{"type": "Terrain", "points": [[-5, 0], [8, 0]]}},
            {{"type": {}, "name": "span", "position": [20, -0.25], "size": [24, 0.5]}},
            {{"type": "Checkpoint", "position": [20, 1]}})",
                                    floor)};
        game.object("span").setFreezed(false);
        lightLampAt(game, {5, 0.8F});
        lightLampAt(game, {20, 0.8F});
        dieAndComeBack(game);
        game.wait(6s);
        EXPECT_EQ(game.deaths(), 1) << floor;
        EXPECT_THAT(game.position(), IsNear(Vec2{5, 0.8F}, 0.05F)) << floor;
    }
}

TEST(Respawning, GivesUpALampFromWhichThePlayerIsCarriedStraightToItsDeath) {
    Playground game{playerAtOrigin + R"(
        {"type": "Terrain", "points": [[-5, 0], [2, 0]]},
        {"type": "Conveyor", "position": [20, -0.25], "size": [3, 0.5], "speed": 9},
        {"type": "Checkpoint", "position": [20, 1]})"};
    lightLampAt(game, {20, 0.8F});
    game.wait(10s);
    EXPECT_EQ(game.deaths(), 2);
    EXPECT_THAT(game.position(), IsNear(Vec2{0, 0.8F}, 0.05F));
}

TEST(Respawning, NeverLoopsForAnIdlePlayer) {
    for (
        const char* surroundings :
        {R"({"type": "Conveyor", "position": [6, -0.25], "size": [8, 0.5]})",
         R"({"type": "Conveyor", "position": [8, -0.25], "size": [14, 0.5]})",
         R"({"type": "Terrain", "points": [[2, 0.9], [12, -2.5]], "material": "ice"})",
         R"({"type": "Terrain", "points": [[2, 0], [9, 0]]}, {"type": "Spring", "position": [5, 0.25]},
             {"type": "Spikes", "position": [5, 6], "size": [4, 0.5]})"}) {
        Playground game{playerAtOrigin + lampAtFive +
                        R"({"type": "Terrain", "points": [[-5, 0], [2, 0]]},)" + surroundings};
        lightLampAt(game, {5, 0.8F});
        dieAndComeBack(game);
        game.wait(15s);
        EXPECT_LE(game.deaths(), 2) << surroundings;
    }
}

TEST(Respawning, LeavesThreeSecondsToActBesideAnEnemy) {
    for (const char* enemy :
         {R"("Slime", "position": [5.5, 0.4])", R"("Slime", "position": [7, 0.4])",
          R"("Moth", "position": [5, 3])", R"("Icicle", "position": [5, 4])"}) {
        Playground game{onFlatGround + lampAtFive + fmt::format(R"({{"type": {}}})", enemy)};
        lightLampAt(game, {4.3F, 0.8F});
        dieAndComeBack(game);
        game.wait(2900ms);
        EXPECT_EQ(game.deaths(), 1) << enemy;
    }
}

TEST(Respawning, ShelterEndsWithTimeOrOnWalkingOff) {
    Playground waiter{onFlatGround + R"({"type": "Moth", "position": [2, 1]})"};
    dieAndComeBack(waiter);
    EXPECT_NEAR(waiter.waitUntil([&] { return waiter.player().isDead(); }), 3.5, 0.6);

    Playground walker{onFlatGround +
                      R"({"type": "Spikes", "position": [2, 0.25], "size": [3, 0.5]})"};
    dieAndComeBack(walker);
    walker.holdUntil(Action::Right, [&] { return walker.player().isDead(); });
    EXPECT_LT(walker.position().x, 1.1);
}

const std::string twoLamps = onFlatGround + R"(
    {"type": "Checkpoint", "position": [12, 1]}, {"type": "Checkpoint", "position": [4, 1]})";

TEST(Checkpoints, PassingAnEarlierLampAgainDoesNotMoveIt) {
    Playground game{twoLamps};
    for (int life = 0; life < 2; ++life) {
        game.holdUntil(Action::Right, [&] { return game.position().x > 12; });
        game.holdUntil(Action::Left, [&] { return game.position().x < 1; });
        dieAndComeBack(game);
        EXPECT_NEAR(game.position().x, 12, 0.01);
    }
    EXPECT_EQ(game.count(GameEvent::Kind::CheckpointLit), 2);
}

TEST(Checkpoints, NorDoesLightingOneThatWasLeaptOver) {
    Playground game{twoLamps};
    game.holdUntil(Action::Right, [&] { return game.position().x > 1.5; });
    game.hold(Action::Jump);
    game.holdUntil(Action::Right, [&] { return game.position().x > 12; });
    ASSERT_EQ(game.count(GameEvent::Kind::CheckpointLit), 1);
    game.holdUntil(Action::Left, [&] { return game.position().x < 1; });
    EXPECT_EQ(game.count(GameEvent::Kind::CheckpointLit), 2);
    dieAndComeBack(game);
    EXPECT_NEAR(game.position().x, 12, 0.01);
}

const std::string portalAtThree = R"({"type": "Portal", "position": [3, 1.1], "target": "out"},)";

TEST(Portals, PutThePlayerBesideWhatFillsTheExit) {
    for (const char* exit :
         {R"([20, 0.05], "angle": 90})", R"([20, -1]})",
          R"([20, 1.1]}, {"type": "Box", "position": [20, 1], "size": [2, 2], "mass": 90})",
          R"([20, 1.1]}, {"type": "Block", "position": [19.5, 9], "size": [1, 18]})",
          R"([20, 0.9]}, {"type": "Spikes", "position": [19.7, 0.25]})"}) {
        Playground game{onFlatGround + portalAtThree +
                        fmt::format(R"({{"type": "Portal", "name": "out", "position": {})", exit)};
        game.holdUntil(Action::Right, [&] { return game.position().x > 10; });
        EXPECT_GT(game.feet(), -0.06) << exit;
        game.wait(400ms);
        EXPECT_EQ(game.deaths(), 0) << exit;
        game.settle();
        EXPECT_GT(game.feet(), -0.03) << exit;
    }
}

TEST(Portals, DoNotSendThePlayerIntoRockOrOverNothing) {
    for (const char* exit :
         {"[5, -8]", "[60, 1]",
          R"([60, 8]}, {"type": "Spikes", "size": [50, 1], "position": [60, 0])"}) {
        Playground game{playerAtOrigin + portalAtThree +
                        fmt::format(R"(
            {{"type": "Terrain", "points": [[-9, 0], [19, 0]]}},
            {{"type": "Portal", "name": "out", "position": {}}})",
                                    exit)};
        game.hold(Action::Right);
        game.wait(1s);
        EXPECT_THAT(game.position(), IsNear(Vec2{5.8F, 0.8F}, 0.1F)) << exit;
    }
}

TEST(Portals, SetThePlayerDownOnNearbyGroundIfItWouldHaveNoTimeToAct) {
    for (const char* exit :
         {"[20.5, 1.1]}",
          R"([12, 1.1]}, {"type": "Spikes", "position": [12, 0.25], "size": [3, 0.5]})"}) {
        Playground game{playerAtOrigin + portalAtThree +
                        fmt::format(R"(
            {{"type": "Terrain", "points": [[-9, 0], [19, 0]]}},
            {{"type": "Portal", "name": "out", "position": {})",
                                    exit)};
        game.holdUntil(Action::Right, [&] { return game.position().x > 8; });
        game.wait(3s);
        EXPECT_EQ(game.deaths(), 0) << exit;
    }
}

TEST(Portals, SendWhatWaitsInThemOnceTheExitThaws) {
    Playground game{onFlatGround + portalAtThree + R"(
        {"type": "Portal", "name": "out", "position": [20, 1.1], "frozen": true},
        {"type": "Box", "name": "crate", "position": [3, 0.5]})"};
    game.wait(3s);
    game.object("out").setFreezed(false);
    game.wait(200ms);
    EXPECT_NEAR(game.object("crate").position().x, 20, 0.05);
}

TEST(LeavingTheLevel, WhatGravityCarriesOutIsGoneOnAnySide) {
    for (const Vec2 gravity : {Vec2{0, 24}, {40, 0}, {-40, 3}, {10, 20}}) {
        Playground game{playerAt({0, 5}) +
                        R"({"type": "Box", "name": "crate", "position": [3, 3]})"};
        game.player().setFreezed(true);
        game.scene.setGravity(gravity);
        game.wait(3s);
        EXPECT_FALSE(game.has("crate"));
        game.player().setFreezed(false);
        game.wait(3s);
        EXPECT_GE(game.deaths(), 1);
    }
}

TEST(LeavingTheLevel, WhatGravityWillBringBackIsNot) {
    Playground game{onFlatGround +
                    R"({"type": "Box", "name": "crate", "position": [3, 1], "velocity": [0, 50]})"};
    game.player().bounce({0, 60});
    game.wait(5s);
    EXPECT_NEAR(game.object("crate").position().y, 0.5, 0.05);
    EXPECT_EQ(game.deaths(), 0);
}

TEST(LeavingTheLevel, APlayerWhoDriftsAwayWithNoGravityDies) {
    Playground game{onFlatGround + R"({"type": "Trigger", "position": [0, 1], "gravity": [0, 0]})"};
    game.settle();
    game.hold(Action::Jump);
    game.wait(1s);
    EXPECT_EQ(game.deaths(), 1);
}

TEST(Checkpoints, ThatAreMadeInPlayAreEachTheirOwn) {
    Playground game{onFlatGround};
    for (const float x : {5.0F, 10.0F}) {
        game.scene.post({.kind = Command::Kind::Spawn, .vector = {x, 1}, .text = "Checkpoint"});
    }

    game.holdUntil(Action::Right, [&] { return game.position().x > 12; });

    EXPECT_EQ(game.count(GameEvent::Kind::CheckpointLit), 2);
    EXPECT_EQ(game.scene.progress().checkpoint.value().feet.x, 10);
}

} // namespace
} // namespace cogwick

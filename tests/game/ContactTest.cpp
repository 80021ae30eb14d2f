#include "cogwick/core/Random.h"
#include "cogwick/game/Trigger.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

const std::string crateOnGround = playerAt({-20, 0.8F}) + flatGround +
                                  R"({"type": "Box", "name": "crate", "position": [5, 0.6]},)";

std::vector<CollisionEvent> involving(const Playground& game, std::string_view label) {
    std::vector<CollisionEvent> found;
    std::ranges::copy_if(game.collisions, std::back_inserter(found),
                         [&](const CollisionEvent& event) {
                             return event.selfLabel == label || event.otherLabel == label;
                         });
    return found;
}

const CollisionEvent& heardBy(const std::vector<CollisionEvent>& events, std::string_view label,
                              bool begin) {
    return events.at(static_cast<std::size_t>(
        std::ranges::find_if(events,
                             [&](const CollisionEvent& event) {
                                 return event.selfLabel == label && event.begin == begin;
                             }) -
        events.begin()));
}

TEST(Contacts, BeginWithOppositeNormalsAndEndWithNone) {
    Playground game{crateOnGround};
    game.wait(500ms);
    game.object("crate").applyImpulse({0, 10});
    game.wait(100ms);

    const std::vector<CollisionEvent> events = involving(game, "crate");

    ASSERT_EQ(events.size(), 4);
    EXPECT_THAT(heardBy(events, "crate", true).normal, IsNear(Vec2{0, -1}, 1e-3F));
    EXPECT_THAT(heardBy(events, "Terrain", true).normal, IsNear(Vec2{0, 1}, 1e-3F));
    EXPECT_EQ(heardBy(events, "crate", false).normal, Vec2{});
    EXPECT_EQ(heardBy(events, "Terrain", false).normal, Vec2{});
}

TEST(Contacts, OnlyTheSensorHearsOfAnOverlap) {
    Playground game{onFlatGround + R"({"type": "Trigger", "name": "zone", "position": [4, 1]})"};

    game.holdUntil(Action::Right, [&] { return game.position().x > 8; });

    const std::vector<CollisionEvent> events = involving(game, "zone");
    ASSERT_EQ(events.size(), 2);
    for (const CollisionEvent& event : events) {
        EXPECT_TRUE(event.sensor);
        EXPECT_EQ(event.selfLabel, "zone");
        EXPECT_EQ(event.otherLabel, "Player");
        EXPECT_EQ(event.normal, Vec2{});
    }
    EXPECT_TRUE(events[0].begin && !events[1].begin);
}

/// Removes, freezes, thaws, flickers or shoves an object at random.
void meddle(Playground& game, Random& random) {
    auto& object = dynamic_cast<RigidObject&>(
        *game.scene.objects()[random.below(game.scene.objects().size())]);
    const std::size_t choice = random.below(12);
    if (choice == 0 && object.type() != "Terrain") {
        game.scene.remove(object.id());
    } else if (choice < 5) {
        object.setFreezed(true);
        object.setFreezed(choice == 1 && object.type() != "Terrain");
    } else {
        object.setFreezed(false);
        object.applyImpulse({random.between(-5, 5), random.between(0, 8)});
    }
}

TEST(Contacts, EveryBeginGetsOneEndThroughRemovalFreezingAndDeath) {
    std::string objects = playerAt({0, 9}) + R"(
        {"type": "Terrain", "points": [[-6, 20], [-6, 0], [6, 0], [6, 20]]},
        {"type": "Gear", "position": [0, 2], "radius": 1},
        {"type": "Trigger", "position": [0, 2], "size": [8, 3]},
        {"type": "Trigger", "position": [3, 1], "size": [5, 2], "target": "victim"},
        {"type": "Box", "name": "victim", "position": [4, 3]},)";
    for (int i = 0; i < 20; ++i) {
        objects += fmt::format(R"({{"type": "Box", "position": [{}, {}]}},)", i % 5 * 2 - 4,
                               4.5 + std::div(i, 5).quot * 1.1);
    }
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Playground game{objects};
        Random random(seed);
        game.wait(4s, [&] { meddle(game, random); });
        const ObjectId lastOfThisLife = game.scene.objects().back()->id();
        game.player().die();
        game.waitUntil([&] { return game.player().id() > lastOfThisLife; });

        std::map<std::pair<ObjectId, ObjectId>, int> open;
        for (const CollisionEvent& event : game.collisions) {
            ASSERT_GE((open[{event.self, event.other}] += event.begin ? 1 : -1), 0)
                << "seed " << seed;
        }
        EXPECT_GT(open.size(), 50);
        EXPECT_THAT(open, testing::Each(testing::Pair(testing::_, 0))) << "seed " << seed;
    }
}

TEST(Contacts, LeavingOneOfTwoTeethKeepsThePlayerGrounded) {
    Playground game{playerAt({0, 4.3F}) + R"(
        {"type": "Gear", "position": [0, 0], "radius": 3, "teeth": 24, "angle": 7.5, "toothSize": [0.5, 0.4], "speed": 0})"};
    game.settle();
    ASSERT_EQ(game.player().touchedShapes().size(), 2);

    game.holdUntil(Action::Right, [&] {
        EXPECT_TRUE(game.player().onGround());
        return game.player().touchedShapes().size() < 2;
    });

    EXPECT_FALSE(game.collisions.back().begin);
}

TEST(Contacts, DestroyingWhatThePlayerStandsOnEndsItsGround) {
    Playground game{playerAtOrigin +
                    R"({"type": "Block", "name": "perch", "position": [0, -0.5]})"};
    game.settle();

    game.scene.remove(game.object("perch").id());
    game.step();

    EXPECT_FALSE(game.player().onGround());
    EXPECT_TRUE(game.player().touchedShapes().empty());
    game.wait(300ms);
    EXPECT_LT(game.feet(), -1);
}

TEST(Freezing, StopsAnObjectAndLetsOthersThroughUntilItThaws) {
    Playground game{onFlatGround +
                    R"({"type": "Box", "name": "crate", "position": [3, 1], "velocity": [1, 2]})"};
    RigidObject& crate = game.object("crate");
    bool taskRan = false;
    crate.scheduler().after(0.05F, [&] { taskRan = true; });

    crate.setFreezed(true);
    game.holdUntil(Action::Right, [&] { return game.position().x > 7; });
    EXPECT_EQ(crate.position(), (Vec2{3, 1}));
    EXPECT_TRUE(involving(game, "crate").empty());
    EXPECT_FALSE(taskRan);

    crate.setFreezed(false);
    EXPECT_EQ(crate.velocity(), (Vec2{1, 2}));
    game.wait(1s);
    EXPECT_TRUE(taskRan);
    EXPECT_NEAR(crate.position().y, 0.5, 0.03);
}

TEST(Freezing, AThawedGearTurnsAgain) {
    Playground game{onFlatGround +
                    R"({"type": "Gear", "name": "gear", "position": [9, 5], "speed": 45})"};
    RigidObject& gear = game.object("gear");

    gear.setFreezed(true);
    game.wait(1s);
    gear.setFreezed(false);
    game.wait(1s);

    EXPECT_NEAR(toDegrees(gear.obb().angle), 45, 0.1);
}

TEST(Freezing, ASensorSeesAgainWhatThawsBeforeTheNextStep) {
    Playground game{onFlatGround};
    const Trigger& zone =
        game.scene.add<Trigger>(RotatedRectF{{0, 1}, {2, 2}}, game.player().id(), [] {});
    game.settle();

    game.player().setFreezed(true);
    EXPECT_FALSE(zone.occupied());
    game.player().setFreezed(false);
    game.step();

    EXPECT_TRUE(zone.occupied());
}

TEST(Filters, FollowOneSymmetricTable) {
    using enum CollisionCategory;
    EXPECT_EQ(defaultMask(Player),
              (CategoryMask{Static, Dynamic, Kinematic, Player, Enemy, Trigger}));
    EXPECT_EQ(defaultMask(Weapon), (CategoryMask{Static, Dynamic, Kinematic, Enemy}));
    EXPECT_EQ(defaultMask(Trigger), (CategoryMask{Dynamic, Kinematic, Player, Enemy}));
    for (const CollisionCategory a : {Static, Dynamic, Kinematic, Player, Weapon, Enemy, Trigger}) {
        for (const CollisionCategory b :
             {Static, Dynamic, Kinematic, Player, Weapon, Enemy, Trigger}) {
            EXPECT_EQ(defaultMask(a).has(b), defaultMask(b).has(a));
        }
    }
}

} // namespace
} // namespace cogwick

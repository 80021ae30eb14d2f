// The prefabs in levels/prefabs/, as a player meets them in the workshop.

#include "replay/RouteDriver.h"
#include "support/Playground.h"

#include <map>

namespace cogwick {
namespace {

class ShippedMachines : public testing::Test {
protected:
    Vec2 placeOf(std::string_view name) const { return game.scene.find(name)->rect().center; }

    /// Drops the hero from just above a thing, and waits until it has landed.
    void standOn(std::string_view name) {
        game.player().teleport(placeOf(name) + Vec2{0, 1});
        game.wait(100ms);
        game.settle();
    }

    void throwLever(std::string_view name) {
        standOn(name);
        game.press(Action::Grab);
    }

    /// Holds right for that long, and tells whether the hero got beyond a thing.
    bool getsPast(std::string_view name, std::chrono::milliseconds time) {
        game.hold(Action::Right);
        game.wait(time);
        game.release(Action::Right);
        return game.position().x > placeOf(name).x + 1;
    }

    void TearDown() override { EXPECT_EQ(game.deaths(), 0); }

    Playground game{shippedLevel("workshop")};
};

TEST_F(ShippedMachines, TheWorkshopsRouteFinishes) {
    const RouteRun run = followRoute(game.scene, "workshop");

    EXPECT_EQ(run.failure ? run.failure->format() : "", "");
}

TEST_F(ShippedMachines, NoneMovesUntilItIsWorked) {
    const std::size_t objects = game.scene.objects().size();
    std::map<std::string, Vec2> starts;
    for (const char* part :
         {"cart.tub", "lock.door", "drawbridge.deck", "lift.deck", "wrecker.ball",
          "wrecker.topCrate", "swing.seat", "bridge.load", "timed.door", "catapult.arm"}) {
        starts[part] = placeOf(part);
    }
    game.wait(20s);

    for (const auto& [part, start] : starts) {
        EXPECT_THAT(placeOf(part), IsNear(start, 0.15)) << part;
    }
    EXPECT_EQ(game.scene.objects().size(), objects);
}

TEST_F(ShippedMachines, TheCartCarriesTheHeroOverTheHillsAndBack) {
    const float start = placeOf("cart.tub").x;
    standOn("cart.forward");
    EXPECT_GT(game.highestFeetIn(9s), 4);
    EXPECT_GT(placeOf("cart.tub").x, start + 50);
    EXPECT_THAT(game.position(), IsNear(placeOf("cart.tub"), 2.5));

    standOn("cart.backward");
    game.waitUntil([&] { return placeOf("cart.tub").x < start; });
    EXPECT_THAT(game.position(), IsNear(placeOf("cart.tub"), 2.5));
}

TEST_F(ShippedMachines, TheLockOpensOnlyToItsCode) {
    for (const char* plate : {"lock.left", "lock.middle", "lock.right"}) {
        standOn(plate);
    }
    EXPECT_FALSE(getsPast("lock.door", 2s));

    for (const char* plate : {"lock.middle", "lock.left", "lock.right"}) {
        standOn(plate);
    }
    EXPECT_TRUE(getsPast("lock.door", 2s));
}

TEST_F(ShippedMachines, TheDrawbridgeIsLetDownOverTheMoatAndWoundUpAgain) {
    const Vec2 raised = placeOf("drawbridge.deck");
    throwLever("drawbridge.lever");
    game.wait(3s);
    EXPECT_TRUE(getsPast("drawbridge.deck", 2500ms));
    EXPECT_NEAR(game.feet(), 0, 0.1);

    throwLever("drawbridge.lever");
    game.wait(4s);
    EXPECT_THAT(placeOf("drawbridge.deck"), IsNear(raised, 0.1));
}

TEST_F(ShippedMachines, TheLiftRaisesTheHeroToTheCliffAndGoesBackDown) {
    const Vec2 bottom = placeOf("lift.deck");
    standOn("lift.plate");
    game.wait(3s);
    EXPECT_TRUE(getsPast("lift.deck", 1s));

    game.wait(4s);
    EXPECT_NEAR(game.feet(), 6, 0.1);
    EXPECT_THAT(placeOf("lift.deck"), IsNear(bottom, 0.1));
}

TEST_F(ShippedMachines, TheWreckingBallFellsTheTowerAndIsHoistedAgain) {
    const Vec2 hoisted = placeOf("wrecker.ball");
    throwLever("wrecker.lever");
    game.wait(5s);
    EXPECT_LT(placeOf("wrecker.lintel").y, game.feet() + 2);
    EXPECT_LT(placeOf("wrecker.topCrate").y, game.feet() + 3);

    game.press(Action::Grab);
    game.wait(9s);
    EXPECT_THAT(placeOf("wrecker.ball"), IsNear(hoisted, 0.2));
}

TEST_F(ShippedMachines, TheSwingGoesHigherAndKeepsItsRider) {
    standOn("swing.plate");
    const float first = game.highestFeetIn(3s);
    EXPECT_GT(game.highestFeetIn(6s), first + 1);

    game.wait(10s, [&] { ASSERT_THAT(game.position(), IsNear(placeOf("swing.seat"), 1.2)); });
}

TEST_F(ShippedMachines, TheWeakBridgeBearsTheHeroButNotTheBoulder) {
    const float deck = placeOf("bridge.nearHalf").y;
    standOn("bridge.nearHalf");
    game.hold(Action::Jump);
    game.wait(1s);
    EXPECT_TRUE(getsPast("bridge.farHalf", 1s));
    EXPECT_TRUE(game.has("bridge.nearStay") && game.has("bridge.farStay"));

    throwLever("bridge.lever");
    game.wait(3s);
    EXPECT_FALSE(game.has("bridge.nearStay") || game.has("bridge.farStay"));
    EXPECT_LT(placeOf("bridge.load").y, deck - 2);
}

TEST_F(ShippedMachines, TheTimedDoorShutsOnAWalkerAndLetsARunnerThrough) {
    standOn("timed.plate");
    EXPECT_FALSE(getsPast("timed.door", 3s));

    standOn("timed.plate");
    game.hold(Action::Run);
    EXPECT_TRUE(getsPast("timed.door", 1700ms));
}

TEST_F(ShippedMachines, TheCatapultThrowsTheHeroOverTheChasmAndWindsBack) {
    const Vec2 spoon = placeOf("catapult.plate");
    standOn("catapult.plate");
    game.wait(4s);

    EXPECT_TRUE(game.player().onGround());
    EXPECT_GT(game.position().x, spoon.x + 20);
    EXPECT_GT(game.feet(), spoon.y + 6);
    EXPECT_THAT(placeOf("catapult.plate"), IsNear(spoon, 0.1));
}

} // namespace
} // namespace cogwick

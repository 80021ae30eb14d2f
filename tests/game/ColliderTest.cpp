// Polygons, one-way and sensor solids, and a level's own layers.

#include "cogwick/core/Random.h"
#include "physics/ConvexPieces.h"
#include "support/Playground.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

using testing::HasSubstr;

TEST(Polygons, AConcaveOneHoldsABallAndHasItsWholeMass) {
    for (const auto& [more, mass] : {std::pair("", 3.0), std::pair(R"("mass": 7)", 7.0)}) {
        Playground game{
            onFlatGround +
            fmt::format(
                R"({{"type": "Ball", "name": "ball", "position": [6.5, 4], "material": "wood"}},
            {{"type": "Polygon", "name": "cup", "points": [[5, 0], [5, 2], [5.5, 2], [5.5, 0.5], [7.5, 0.5], [7.5, 2], [8, 2], [8, 0]], {}}})",
                more)};
        game.wait(3s);

        EXPECT_THAT(game.object("ball").position(), IsNear(Vec2{6.5F, 1}, 0.05));
        EXPECT_NEAR(game.object("cup").mass(), mass, 0.01);
    }
}

TEST(Polygons, ThePiecesOfAnyOutlineFillItsArea) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        Polygon star(4 + random.below(seed % 3 == 0 ? 300 : 20));
        for (std::size_t i = 0; i < star.size(); ++i) {
            star[i] = rotated({random.between(5, 20), 0},
                              2 * pi * static_cast<float>(i) / static_cast<float>(star.size()));
        }
        float area = 0;
        for (std::size_t i = 0; i < star.size(); ++i) {
            area += cross(star[i], star[(i + 1) % star.size()]) / 2;
        }
        const Region hole = seed % 2 == 0 ? Region{outlineOf({{}, {2, 2}})} : Region{};

        EXPECT_NEAR(areaOf(convexPieces(difference(regionInside(star), hole))),
                    area - (hole.empty() ? 0 : 4), 0.005 * area)
            << seed;
    }
}

TEST(LooseFields, SetGravitySpinAndItsDrag) {
    Playground game{
        onFlatGround +
        R"({"type": "Ball", "name": "a", "position": [5, 5], "gravityScale": 0, "angularVelocity": 90, "angularDamping": 0},
        {"type": "Box", "name": "b", "position": [9, 5], "gravityScale": -0.5, "angularVelocity": 90, "angularDamping": 1})"};
    game.wait(1s);

    EXPECT_EQ(game.object("a").position(), (Vec2{5, 5}));
    EXPECT_NEAR(toDegrees(game.object("a").obb().angle), 90, 0.5);
    EXPECT_NEAR(game.object("b").position().y, 11, 0.1);
    EXPECT_NEAR(toDegrees(game.object("b").obb().angle), 90 * (1 - std::exp(-1)), 0.5);
}

/// Each has its top at about y = 2.5, over the origin.
constexpr std::array solidsOverhead{
    R"("type": "Terrain", "points": [[-3, 2.4], [3, 2.6]], "thickness": 0.4)",
    R"("type": "Conveyor", "position": [0, 2.25], "speed": 0)",
    R"("type": "Door", "position": [0, 2.25], "size": [3, 0.5])",
    R"("type": "Gear", "position": [0, 2.1], "radius": 0.4, "teeth": 0, "speed": 0, "angle": 180)",
    R"("type": "Crumble", "position": [0, 2.25], "delay": 60)",
    R"("type": "Box", "position": [0, 2.25], "size": [3, 0.5], "angle": 180, "kinematic": true)",
    R"("type": "SeeSaw", "position": [0, 2.35], "limit": 0)"};

TEST(OneWay, EverySolidCanBeJumpedThroughAndStoodOn) {
    for (const char* solid : solidsOverhead) {
        Playground game{onFlatGround + fmt::format(R"({{{}, "oneWay": true}})", solid)};
        game.settle();
        game.hold(Action::Jump);
        game.wait(2s);

        EXPECT_NEAR(game.feet(), 2.5, 0.06) << solid;
        EXPECT_TRUE(game.player().onGround()) << solid;
    }
}

TEST(OneWay, ALooseOneRestsOnWhatIsBelowAndIsWalkedThrough) {
    Playground game{onFlatGround +
                    R"({"type": "Box", "name": "low", "position": [3, 0.6], "oneWay": true},
        {"type": "Box", "position": [-4, 0.5]}, {"type": "Box", "name": "high", "position": [-4, 2], "oneWay": true}, {"type": "Box", "name": "top", "position": [-4, 4]})"};
    game.wait(2s);
    game.holdUntil(Action::Right, [&] { return game.position().x > 6; });

    EXPECT_THAT(game.object("low").position(), IsNear(Vec2{3, 0.5F}, 0.03));
    EXPECT_NEAR(game.object("high").position().y, 1.5, 0.06);
    EXPECT_NEAR(game.object("top").position().y, 2.5, 0.08);
}

TEST(Sensors, EverySolidCanBeOneAndReportsWhatPassesThrough) {
    for (const char* solid : solidsOverhead) {
        Playground game{playerAt({0, 6}) + flatGround +
                        fmt::format(R"({{{}, "name": "s", "sensor": true}})", solid)};
        game.wait(2s);
        const auto count = [&](bool begin) {
            return std::ranges::count_if(game.collisions, [&](const CollisionEvent& event) {
                return event.sensor && event.selfLabel == "s" && event.begin == begin;
            });
        };

        EXPECT_NEAR(game.feet(), 0, 0.03) << solid;
        EXPECT_GT(count(true), 0) << solid;
        EXPECT_EQ(count(true), count(false)) << solid;
    }
}

TEST(OwnLayers, MeetEverythingUnlessAMaskLeavesThemOut) {
    Playground game{
        playerAt({0, 4.1F}) + flatGround +
        R"({"type": "Block", "name": "shelf", "position": [0, 3], "size": [20, 0.5], "collisionLayer": "glass"},
        {"type": "Box", "name": "plain", "position": [2, 5]}, {"type": "Box", "name": "through", "position": [4, 5], "collisionMask": ["Static"]},
        {"type": "Box", "name": "caught", "position": [6, 5], "collisionMask": ["Glass"], "collisionLayer": "ghosts"})"};
    game.wait(2s);

    EXPECT_TRUE(game.player().onGround());
    EXPECT_NEAR(game.feet(), 3.25, 0.03);
    EXPECT_NEAR(game.object("plain").position().y, 3.75, 0.03);
    EXPECT_NEAR(game.object("through").position().y, 0.5, 0.03);
    EXPECT_NEAR(game.object("caught").position().y, 3.75, 0.03);
    EXPECT_EQ(game.scene.raycast({-5, 9}, {0, -1}, 20, obstacles).value().object->name(), "shelf");
}

TEST(OwnLayers, EachOf32IsDistinctAndA33rdIsRefused) {
    const auto shelves = [](int count) {
        std::string text = onFlatGround;
        for (int i = 0; i < count; ++i) {
            text += fmt::format(
                R"({{"type": "Block", "position": [50, {0}], "size": [90, 0.5], "collisionLayer": "shelf{0}"}},
                {{"type": "Box", "name": "b{0}", "position": [{1}, 28], "collisionMask": "shelf{0}"}},)",
                i + 1, 10 + 2 * i);
        }
        return text;
    };
    Playground game{shelves(25)};
    game.wait(3s);

    for (int i = 1; i <= 25; ++i) {
        EXPECT_NEAR(game.object(fmt::format("b{}", i)).position().y, i + 0.75, 0.03);
    }
    EXPECT_THAT(problemsIn(readText(R"({"objects": [)" + shelves(26) + "]}")),
                HasSubstr(R"("shelf26" passes the limit of 32 collision layers)"));
}

TEST(OwnLayers, ALikelySlipGetsAWarning) {
    EXPECT_THAT(
        problemsIn(readText(
            R"({"objects": [)" + onFlatGround +
            R"({"type": "Box", "position": [3, 1], "collisionLayer": "Statik", "collisionMask": ["Playr"]}]})")),
        testing::AllOf(HasSubstr(R"(makes a new layer; did you mean "Static"?)"),
                       HasSubstr(R"(no object is on the layer "Playr"; did you mean "Player"?)")));
}

TEST(SceneManifolds, ListEveryTouchOnce) {
    Playground game{
        onFlatGround +
        R"({"type": "Box", "name": "low", "position": [3, 0.5]}, {"type": "Box", "name": "top", "position": [3, 1.5]})"};
    game.wait(300ms);
    std::vector<std::string> touches;
    for (const auto& [object, manifold] : game.scene.lastManifolds()) {
        touches.push_back(fmt::format("{} {} {:.0f}", object->label(), manifold.other->label(),
                                      manifold.normal.y));
    }

    EXPECT_THAT(touches, testing::ElementsAre("Player Terrain -1", "Terrain low 1", "low top 1"));
}

} // namespace
} // namespace cogwick

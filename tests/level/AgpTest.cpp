#include "support/Playground.h"

namespace cogwick {
namespace {

using testing::HasSubstr;

ReadResult agp(const std::string& objects, const std::string& more = "") {
    return readText(
        R"({"categories": ["Unused", "Player", "Terrain", "Gear", "Static", "Box", "Slime", "Renderable"], )" +
        more + R"("objects": [
        {"category": 1, "rotRect": {"cx": 3, "cy": 3, "width": 2, "height": 3.2, "angle": 0}},
        {"category": 2, "multiline": [{"x": 0, "y": 1}, {"x": 0, "y": 1}, {"x": 30, "y": 1}]},)" +
        objects + "]}");
}

TEST(AgpImport, MapsEachCategory) {
    const ReadResult result = agp(R"(
        {"category": 3, "name": "gear", "rotRect": {"cx": 40, "cy": 2, "width": 10, "height": 10, "angle": 0}},
        {"category": 4, "name": "ramp", "rotRect": {"cx": 20, "cy": 5, "width": 4, "height": 1, "angle": 30}},
        {"category": 5, "name": "crate", "rect": {"x": 10, "y": 1, "width": 2, "height": 1, "yUp": true}},
        {"category": 6, "name": "slime", "rect": {"x": 24, "y": 1, "width": 2, "height": 2}},
        {"category": 7, "name": "decor", "sprite": "theirs", "layer": -1, "rect": {"x": 0, "y": 0, "width": 3, "height": 3}})");
    ASSERT_EQ(problemsIn(result), "");
    Playground game{result.level};

    EXPECT_EQ(game.object("crate").obb(), (RotatedRectF{{11, 1.5F}, {2, 1}}));
    EXPECT_NEAR(toDegrees(game.object("ramp").obb().angle), 30, 1e-3);
    EXPECT_EQ(game.object("slime").position(), (Vec2{25, 2}));
    EXPECT_EQ(game.scene.find("decor")->type(), "Scenery");
    EXPECT_LT(game.scene.find("decor")->layer(), layers::ground);
    EXPECT_EQ(b2Body_GetShapeCount(game.object("gear").bodyId()), 13);
    EXPECT_NEAR(b2Body_GetAngularVelocity(game.object("gear").bodyId()), -0.5, 1e-5);
    EXPECT_NEAR(game.scene.raycast({40, 10}, {0, -1}, 9, obstacles).value().point.y, 7, 1e-3);
    EXPECT_NEAR(game.scene.raycast({5, -3}, {0, 1}, 9, obstacles).value().point.y, 0.5, 2e-3);
}

TEST(AgpImport, GivesThePlayerTheJumpThatItsLevelsExpect) {
    Playground game{agp("").level};
    game.settle();

    game.hold(Action::Jump);

    EXPECT_NEAR(game.highestFeetIn(1s), 1 + 4.7, 0.05);
}

TEST(AgpImport, ReadsTheSceneOrDefaultsIt) {
    const auto level =
        agp("", R"("scene": {"dt": 0.02, "rect": {"x": 0, "y": 0, "width": 10, "height": 20}},)")
            .level;

    EXPECT_EQ(level->scene.get<double>("dt"), 0.02);
    EXPECT_EQ(level->bounds.max, (Vec2{30, 20}));
    EXPECT_EQ(agp("").level->bounds.max, (Vec2{96, 13}));
    EXPECT_EQ(agp("").level->scene.pair("view"), (Vec2{24, 13}));
}

TEST(AgpImport, PointsAtItsOwnFilesPlaces) {
    EXPECT_THAT(problemsIn(agp(R"({"category": 99})")),
                HasSubstr("objects[2].category: must be an index into the 8 categories"));
    EXPECT_THAT(problemsIn(agp(R"({"category": 0})")), HasSubstr("unknown category \"Unused\""));
    EXPECT_THAT(problemsIn(agp(R"({"category": 5})")), HasSubstr("a Box needs a \"rect\""));
    EXPECT_THAT(
        problemsIn(agp(R"({"category": 5, "rect": {"x": 0, "y": 0, "width": 0, "height": 1}})")),
        HasSubstr("objects[2].rect: size: width must be above 0"));
}

TEST(AgpImport, AnotherGamesLevelGetsOneMessage) {
    const ReadResult result = readText(R"({"categories": ["Static", "Brick"], "objects": [
        {"category": 0, "rect": {"x": -2, "y": 2, "width": 20, "height": 1, "yUp": false}},
        {"category": 1, "rect": {"x": 9, "y": -2, "width": 1, "height": 1, "yUp": false}}]})");

    EXPECT_EQ(result.diagnostics.size(), 1);
    EXPECT_THAT(problemsIn(result), HasSubstr("a level of another AGP game"));
}

TEST(AgpImport, TheCorpusLevelsPlayFromEndToEnd) {
    const char* corpus = std::getenv("COGWICK_CORPUS");
    if (corpus == nullptr) {
        GTEST_SKIP() << "COGWICK_CORPUS is not set";
    }
    for (const char* name : {"level0-3.7.1.json", "level0-3.7.3.json"}) {
        const ReadResult result = readLevelFile(std::filesystem::path(corpus) / "agp" / name,
                                                Catalogue::builtIn().schemas());
        ASSERT_EQ(problemsIn(result), "");
        Playground game{result.level};
        game.settle();
        EXPECT_NEAR(game.feet(), 3.3, 0.02);

        game.hold(Action::Run);
        game.holdUntil(Action::Right, [&] { return game.position().x > 79; });
        game.holdUntil(Action::Right, [&] { // Hops over both gears.
            if (game.player().onGround()) {
                game.release(Action::Jump);
                game.hold(Action::Jump);
            }
            return game.position().x > 112;
        });

        EXPECT_EQ(game.deaths(), 0) << name;
    }
}

} // namespace
} // namespace cogwick

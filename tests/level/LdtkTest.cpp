#include "support/LdtkFolder.h"

#include <nlohmann/json.hpp>

namespace cogwick {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Ldtk : public LdtkFolder {
protected:
    std::shared_ptr<const Level> oneRoom(const Parts& layers, const std::string& more = "") const {
        return level(project(world({room("Home", {}, layers, more)})));
    }
    /// Where the player starts with that `--level`.
    static float startHeight(const std::string& file, const std::string& name) {
        const Outcome run = runCogwick({"run", file, "--level", name});
        return nlohmann::json::parse(run.out).at("player").at("y");
    }
};

TEST_F(Ldtk, IntGridValuesAreKnownByTheirNamesAndGroups) {
    Playground game{
        oneRoom({entities({hero}), intGrid({"     24444", "     2", "     2       3",
                                            std::string(20, '1'), std::string(20, '1')})})};
    EXPECT_EQ(colorAt(game.scene, {8.5F, -10.5F}), green);

    game.holdUntil(Action::Right, [&] { return game.position().x > 5.2F; });
    game.holdUntil(Action::Up, [&] { return game.feet() > -7.05F; });
    game.holdUntil(Action::Right, [&] { return game.position().x > 8; });
    EXPECT_NEAR(game.feet(), -7, 0.03);
    game.player().teleport({11, -9.1F});
    game.holdUntil(Action::Right, [&] { return game.deaths() > 0; });
}

TEST_F(Ldtk, TilesFlipStackAndFade) {
    const PlatformerGameScene scene(oneRoom({entities({hero}), intGrid(), tiles(R"(
        {"px": [160, 0], "src": [16, 0], "f": 1}, {"px": [176, 0], "src": [16, 0], "f": 2},
        {"px": [192, 0], "src": [16, 0], "f": 0}, {"px": [192, 0], "src": [0, 0], "f": 0},
        {"px": [208, 0], "src": [0, 0], "f": 0, "a": 0.5}, {"px": [232, 0], "src": [0, 0], "f": 0})")}));

    EXPECT_EQ(colorAt(scene, {10.75F, -0.25F}), red);
    EXPECT_EQ(colorAt(scene, {11.25F, -0.75F}), red);
    EXPECT_EQ(colorAt(scene, {12.25F, -0.25F}), yellow);
    EXPECT_NEAR(colorAt(scene, {13.5F, -0.5F}).r, 127, 2);
    EXPECT_EQ(colorAt(scene, {14.25F, -0.5F}), black);
    EXPECT_EQ(colorAt(scene, {15.25F, -0.5F}), yellow);
}

TEST_F(Ldtk, ALayerWithParallaxLagsBehindTheCamera) {
    const PlatformerGameScene scene(
        oneRoom({entities({hero}), intGrid(), tiles(R"({"px": [160, 32], "src": [0, 0]})", Far)}));

    EXPECT_EQ(colorAt(scene, {10.5F, -2.5F}, Vec2{10, -6}), yellow);
    EXPECT_EQ(colorAt(scene, {12.5F, -2.5F}, Vec2{14, -6}), yellow);
}

TEST_F(Ldtk, ALevelHasItsBackgroundColourAndImage) {
    const auto made =
        oneRoom({entities({hero}), intGrid()}, R"("__bgColor": "#102030", "bgRelPath": "SHEET.png",
        "__bgPos": {"topLeftPx": [160, 0], "scale": [4, 4], "cropRect": [16, 0, 16, 16]},)");

    EXPECT_EQ(made->scene.text("background"), "#102030");
    EXPECT_EQ(colorAt(PlatformerGameScene(made), {11, -1}), red);
}

TEST_F(Ldtk, AnEntityHangsFromItsPivotAndShowsItsTile) {
    Playground game{oneRoom({entities({hero, entity("Gem", 6, 9, {}, R"("width": 32, "height": 32,
        "__tile": {"tilesetUid": 1, "x": 16, "y": 0, "w": 16, "h": 16},)")}),
                             intGrid()})};

    EXPECT_THAT(game.all("Coin").at(0)->position(), IsNear(Vec2{6.5F, -9}, 0.01));
    EXPECT_EQ(colorAt(game.scene, {6, -8.5F}), red);
}

TEST_F(Ldtk, FieldsPointsAndReferencesSetOurEntities) {
    const std::string text = project(world({room(
        "Home", {},
        {entities({hero,
                   entity("Switch", 5, 9,
                          {field("target", R"([{"entityIid": "Door"}])"), field("latch", "true")}),
                   entity("Door", 9, 9, {}, R"("height": 48,)"), entity("Goal", 15, 9),
                   entity("Platform", 2, 3,
                          {field("path", R"([{"cx": 8, "cy": 3}])"), field("speed", "6")})}),
         intGrid()})}));
    Playground game{level(text)};

    game.wait(1s);
    EXPECT_NEAR(game.all("Platform").at(0)->position().x, 8.5, 0.5);
    game.holdUntil(Action::Right, [&] { return game.position().x > 4.5F; });
    game.press(Action::Jump);
    game.holdUntil(Action::Right, [&] { return game.scene.progress().finished(); });
    EXPECT_EQ(game.all("Door").size(), 1);
}

TEST_F(Ldtk, NeighboursJoinIntoOnePlaceButNotInALinearLayout) {
    const Parts rooms{room("Far_off", {5, 5}, {entities({entity("Coin", 1, 1)}), intGrid()}),
                      room("East", {1, 0}, {entities({entity("Exit", 15, 9)}), intGrid()}),
                      room("Home", {0, 0}, {entities({hero}), intGrid()})};
    Playground game{level(project(world(rooms)))};
    game.settle();

    game.holdUntil(Action::Right, [&] {
        EXPECT_TRUE(game.player().onGround());
        return game.scene.progress().finished();
    });

    EXPECT_NEAR(game.position().x, 35, 1);
    EXPECT_TRUE(game.all("Coin").empty());
    EXPECT_LT(level(project(world(rooms, "LinearHorizontal")))->bounds.max.x, 25);
}

TEST_F(Ldtk, AddingALevelAboveMovesNothing) {
    const std::string home = room("Home", {0, 0}, {entities({hero}), intGrid()});

    EXPECT_EQ(
        Playground{level(project(world({home, room("Attic", {0, -1}, {intGrid()})})))}.position(),
        Playground{level(project(world({home})))}.position());
}

TEST_F(Ldtk, PointsInAFieldOverruleTheEntitysRectangle) {
    const auto made = oneRoom(
        {entities(
             {hero, entity("Goal", 18, 9),
              entity(
                  "Terrain", 5, 5,
                  {field(
                       "points",
                       R"([{"cx": 5, "cy": 5}, {"cx": 7, "cy": 3}, {"cx": 9, "cy": 5}, {"cx": 11, "cy": 3}])"),
                   field("thickness", "0.5")})}),
         intGrid()});

    EXPECT_FALSE(std::ranges::find(made->objects, "Terrain", &LevelObject::type)->flag("closed"));
}

TEST_F(Ldtk, APitIsADeathOnlyWhereNoLevelLiesUnderIt) {
    const std::string pit = intGrid({"11111   111111111111", "11111   111111111111"});
    const auto deathsWithCellarAt = [&](float x) {
        Playground game{level(project(
            world({room("Home", {0, 0}, {entities({hero}), pit}), room("East", {1, 0}, {intGrid()}),
                   room("Cellar", {x, 1}, {intGrid()})})))};
        game.player().teleport({6.5F, -9});
        game.wait(3s);
        return game.deaths();
    };

    EXPECT_EQ(deathsWithCellarAt(0), 0);
    EXPECT_EQ(deathsWithCellarAt(1), 1);
}

TEST_F(Ldtk, ALevelIsChosenByItsNameItsWorldsOrBoth) {
    const auto withFloor = [&](const std::string& name, std::size_t rows) {
        return room(name, {}, {intGrid(Parts(rows, std::string(20, '1')))});
    };
    const std::string file = writeProject(project(
        fmt::format(R"("worlds": [{{"identifier": "Over", {}}}, {{"identifier": "Under", {}}}])",
                    world({withFloor("Start", 1), withFloor("Cave", 2)}, "LinearVertical"),
                    world({withFloor("Start", 3), withFloor("Cave", 4)}, "LinearVertical"))));

    EXPECT_NEAR(startHeight(file, "cave"), -9.2, 0.05);
    EXPECT_NEAR(startHeight(file, "Under"), -8.2, 0.05);
    EXPECT_NEAR(startHeight(file, "Under/Cave"), -7.2, 0.05);
    EXPECT_THAT(runCogwick({"check", file, "--level", "Attic"}).err,
                HasSubstr(R"(no level is named "Attic"; it has Start, Cave)"));
}

TEST_F(Ldtk, ALevelInItsOwnFileIsReadAndConvertsToTheSameGame) {
    std::filesystem::create_directory(folder.path("world"));
    const std::string own = folder.write(
        "world/Home.ldtkl",
        room("Home", {}, {entities({hero}), intGrid(), tiles(R"({"px": [0, 0], "src": [0, 0]})")}));
    const std::string file = writeProject(
        project(world({room("Home", {}, {}, R"("externalRelPath": "world/Home.ldtkl",)")})));
    const std::string native = folder.path("native.json");

    ASSERT_EQ(runCogwick({"convert", file, native}).status, 0);

    EXPECT_EQ(runCogwick({"run", native}).out, runCogwick({"run", file}).out);
    EXPECT_THAT(runCogwick({"check", native}).err, testing::Not(HasSubstr("warning")));
    EXPECT_THAT(runCogwick({"check", own}).err, HasSubstr("open the .ldtk file"));
    EXPECT_THAT(runCogwick({"render", file, own}).err, HasSubstr("an input"));
}

TEST_F(Ldtk, AnImageThatCannotBeDecodedIsAWarningAndAPlaceholder) {
    folder.write("sheet.aseprite", "not a picture that we know");

    const ReadResult result = read(project(
        world({room("Home", {},
                    {entities({hero}), intGrid(), tiles(R"({"px": [160, 0], "src": [0, 0]})")})}),
        "sheet.aseprite"));

    EXPECT_THAT(problemsIn(result), AllOf(HasSubstr("warning: "), HasSubstr("placeholder")));
    EXPECT_NE(colorAt(PlatformerGameScene(result.level), {10.3F, -0.3F}), black);
}

TEST_F(Ldtk, EachFaultSaysWhereAndWhy) {
    const ReadResult result =
        read(project(world({room("Home", {},
                                 {entities({hero, R"({"__identifier": "Coin", "px": [1]})"}),
                                  instance("Cells", "IntGrid", Cells, R"("intGridCsv": [1, 1])")}),
                            room("East", {1, 0}, {}, R"("externalRelPath": "gone.ldtkl",)")})));

    EXPECT_FALSE(result.level);
    EXPECT_THAT(problemsIn(result),
                AllOf(HasSubstr("entityInstances[1]"), HasSubstr("call for 240 values, found 2"),
                      HasSubstr("gone.ldtkl")));
    EXPECT_THAT(problemsIn(read(project(world({})))), HasSubstr("the project has no level"));
    EXPECT_THAT(problemsIn(read(project(world(Parts(5001, room("A", {}, {})))))),
                HasSubstr("limit of 5,000 levels"));
}

TEST_F(Ldtk, TheStarterCanBeFinished) {
    const std::string converted = folder.path("starter.json");
    ASSERT_EQ(runCogwick({"convert", COGWICK_SOURCE "/levels/ldtk/starter.ldtk", converted}).err,
              "");
    std::string text = readFile(converted);
    text.insert(
        1,
        R"("route": [{"do": "go", "x": 6.2}, {"do": "jump", "x": 10}, {"do": "jump", "x": 12.5}, {"do": "fire"},
        {"do": "jump", "x": 20.3, "keys": "run"}, {"do": "go", "x": 22.3}, {"do": "drift", "x": 25.5},
        {"do": "go", "x": 26.6, "keys": "run"}, {"do": "jump", "x": 37.4, "keys": "run", "dash": 0.5}, {"do": "go", "x": 40.6}, {"do": "jump", "x": 42.4}, {"do": "go", "x": 46}],)");

    EXPECT_EQ(runCogwick({"verify", folder.write("starter.json", text)}).err, "");
}

TEST(LdtkCorpus, EachProjectStartsOnGroundAndHasAGoal) {
    const char* corpus = std::getenv("COGWICK_CORPUS");
    if (corpus == nullptr) {
        GTEST_SKIP() << "COGWICK_CORPUS is not set";
    }
    for (const char* name :
         {"typical/Typical_2D_platformer_example.ldtk", "separate-levels/world-simplified.ldtk"}) {
        const ReadResult result = readLevelFile(std::filesystem::path(corpus) / "ldtk" / name,
                                                Catalogue::builtIn().schemas());
        ASSERT_TRUE(result.level) << problemsIn(result);
        Playground game{result.level};

        game.wait(5s);

        EXPECT_TRUE(game.player().onGround()) << name;
        EXPECT_EQ(game.deaths(), 0) << name;
        EXPECT_FALSE(game.all("Goal").empty()) << name;
    }
}

} // namespace
} // namespace cogwick

// What the parts of a map are taken for.

#include "game/entities/Terrain.h"
#include "level/Artwork.h"
#include "physics/GridOutlines.h"
#include "replay/Recording.h"
#include "support/TiledFolder.h"

namespace cogwick {
namespace {

using testing::HasSubstr;

class TiledMeaning : public TiledFolder {
protected:
    const std::string start = objects(R"(<object name="Player 1" x="32" y="100"/>)");
    const std::string shelf = layer(R"(name="Background")", {std::string(40, '1')}, 8);
};

TEST_F(TiledMeaning, EveryUsualWayOfMarkingGroundIsFound) {
    const std::string rectangle = R"(x="0" y="160" width="640" height="16")";
    const std::vector<std::string> ways{
        tileset() + shelf + floor(R"(name="TERRAIN")"),
        tileset(tile(0, "collides")) + shelf + floor(),
        tileset(tile(0, "solid", "True")) + shelf + floor(R"(name="Tile Layer 1")"),
        tileset() + shelf + floor(R"(name="collision" visible="0")"),
        tileset() + shelf +
            R"(<group name="g"><properties><property name="collidable" value="true"/></properties>)" +
            floor(R"(name="a")") + "</group>",
        tileset() + shelf + objects("<object " + rectangle + "/>", "Collisions"),
        tileset() + shelf +
            objects(R"(<object x="0" y="160"><polyline points="0,0 640,0"/></object>)",
                    "platforms"),
        tileset() + shelf +
            objects(
                "<object " + rectangle +
                R"(><properties><property name="bodyType" value="static"/></properties></object>)"),
        tileset() + floor(R"(name="Main")") + layer(R"(name="Platforms")", {"          111"}, 7),
        tileset() + floor(R"(name="Tile Layer 1")") +
            objects(R"(<object x="200" y="90" width="48" height="8"/>)", "Moving Platforms"),
        tileset(tile(1, "solid")) + layer(R"(name="Ground")", {std::string(39, '1') + "2"}, 10),
        tileset() + floor(R"(name="background")")};

    for (const std::string& way : ways) {
        Playground game{level(map(way + start))};
        game.wait(300ms);

        EXPECT_TRUE(game.player().onGround()) << way;
        EXPECT_THAT(game.position(), IsNear(Vec2{2, -9.2F}, 0.03)) << way;
    }
}

TEST_F(TiledMeaning, ARunOverTilesAndSlopesNeverSnags) {
    const std::string slope =
        R"(<tile id="1"><objectgroup><object x="0.2" y="15.9"><polygon points="0,0 15.7,-15.8 15.9,0"/></object></objectgroup></tile>)";
    Playground game{level(map(
        tileset(slope) +
        layer(R"(name="ground")",
              {std::string(21, ' ') + "2" + std::string(18, '1'),
               std::string(20, ' ') + "2" + std::string(19, '1')},
              8) +
        layer(R"(name="ground 2")", {std::string(10, '1')}, 10) +
        layer(R"(name="ground 3")", {std::string(10, ' ') + std::string(30, '1')}, 10) + start))};
    game.hold(Action::Right);
    game.hold(Action::Run);
    game.wait(300ms);

    game.wait(3s, [&] {
        ASSERT_TRUE(game.player().onGround());
        ASSERT_GT(length(game.velocity()), 9) << game.position().x;
    });

    EXPECT_NEAR(game.feet(), -8, 0.03);
    EXPECT_EQ(game.scene.objects().size(),
              1 + 3 + 1 + 1); // The player, three pictures, one outline and the goal.
}

TEST_F(TiledMeaning, PlainWordsGiveCoinsLaddersLedgesHazardsEnemiesAndAnExit) {
    const ReadResult result = read(map(
        tileset(tile(1, "isSpike")) + floor() + start + layer(R"(name="Coins")", {"    11"}, 9) +
        layer(R"(name="ladders")", {"        1", "        1", "        1"}, 7) +
        layer(R"(name="one-way")", {"      11111"}, 7) +
        layer(R"(name="stuff")", {std::string(30, ' ') + "2"}, 9) +
        objects(
            R"(<object name="enemy spawn" x="600" y="160"/><object class="next_level" x="200" y="128" width="16" height="32"/>)")));
    Playground game{result.level};
    EXPECT_EQ(game.all("Slime").size(), 1);
    EXPECT_EQ(game.all("Spikes").size(), 1);

    game.holdUntil(Action::Right, [&] { return game.position().x > 8.3F; });
    EXPECT_EQ(game.scene.progress().coins.size(), 2);
    EXPECT_NE(colorAt(game.scene, {4.5F, -9.5F}), yellow);
    game.holdUntil(Action::Up, [&] { return game.feet() > -7.05F; });
    game.holdUntil(Action::Right, [&] { return game.position().x > 10.5F; });
    EXPECT_NEAR(game.feet(), -7, 0.03);
    game.holdUntil(Action::Right, [&] { return game.scene.progress().finished(); });

    EXPECT_THAT(guessesIn(result),
                HasSubstr("note: guessed hazards from the tile property \"isSpike\"; to overrule "
                          "it, set the map property cogwick.hazards"));
}

TEST_F(TiledMeaning, NoGuessWinsOrKillsAtTheStartAndAMainDoorServesAsOne) {
    const auto door = [](const char* name, int x) {
        return fmt::format(
            R"(<object name="{}" class="door" x="{}" y="128" width="16" height="32"/>)", name, x);
    };
    const std::string potions =
        R"(<object class="spawn" x="600" y="160"><properties><property name="item" value="potion"/></properties></object>)";
    const ReadResult result =
        read(map(tileset() + floor() + objects(potions + door("main", 96) + door("cellar", 400)) +
                 objects(R"(<object name="spawn" x="120" y="160"/>)", "Enemies")));
    Playground game{result.level};

    game.wait(1s);
    EXPECT_NEAR(game.position().x, 6.5, 0.1);
    game.holdUntil(Action::Right, [&] { return game.scene.progress().finished(); });

    EXPECT_GT(game.position().x, 23);
    EXPECT_EQ(game.deaths(), 0);
    EXPECT_THAT(guessesIn(result), HasSubstr("within 3 m of the start"));
}

TEST_F(TiledMeaning, AMistypedOverruleAndALayerWithNoRoleAreReported) {
    const ReadResult result =
        read(map(tileset() + floor() + start + objects(R"(<object x="90" y="90"/>)", "Jewels"),
                 R"(<property name="cogwick.coins" value="Jewelz"/>)"));

    EXPECT_THAT(problemsIn(result), HasSubstr(R"(is named "Jewelz"; did you mean "Jewels"?)"));
    EXPECT_THAT(guessesIn(result), HasSubstr(R"(no role for anything in "Jewels")"));
}

TEST_F(TiledMeaning, MapPropertiesOverruleEachGuess) {
    const std::string inside =
        tileset() + shelf + floor() + start + layer(R"(name="Coins")", {"    11"}, 9) +
        objects(
            R"(<object name="here" x="320" y="0"/><object type="Gold" x="0" y="0"/><object type="coin" x="9" y="0"/>)");
    const ReadResult guessed = read(map(inside, ""));
    EXPECT_THAT(guessesIn(guessed), HasSubstr("guessed 9.412 pixels to the metre"));
    EXPECT_EQ(Playground{guessed.level}.all("Coin").size(), 4);

    const ReadResult told = read(map(
        inside,
        R"(<property name="cogwick.scale" value="8"/><property name="cogwick.solid" value="nothing, background"/>
        <property name="cogwick.player" value="here"/><property name="cogwick.coins" value="gold"/><property name="cogwick.gravity" value="0, -10"/>
        <property name="cogwick.jumpHeight" value="5"/><property name="cogwick.exit" value="none"/><property name="cogwick.sclae" value="1"/>)"));
    Playground game{told.level};
    game.settle();

    EXPECT_EQ(guessesIn(told), "");
    EXPECT_THAT(problemsIn(told), HasSubstr("did you mean \"cogwick.scale\"?"));
    EXPECT_THAT(game.position(), IsNear(Vec2{40, -15.2F}, 0.03));
    EXPECT_EQ(game.all("Coin").size(), 1);
    EXPECT_THAT(game.all("Goal"), testing::IsEmpty());
    EXPECT_EQ(game.scene.gravity().y, -10);
    EXPECT_EQ(game.player().tuning().jumpHeight, 5);
}

TEST_F(TiledMeaning, WithNoStartItFindsSafeGroundInsideTheWalls) {
    const std::string wall = "1" + std::string(38, ' ') + "1";
    Playground game{level(map(tileset(tile(1, "deadly")) +
                              layer(R"(name="walls")", {std::string(40, '1'), wall, wall, wall,
                                                        "12222222", std::string(40, '1')})))};

    game.wait(1s);

    EXPECT_EQ(game.deaths(), 0);
    EXPECT_NEAR(game.feet(), -5, 0.03);
}

TEST_F(TiledMeaning, AnotherGamesSwitchOrSlipIsAWarningAndNoMore) {
    const ReadResult result =
        read(map(tileset() + floor() +
                 objects(R"(<object type="Switch"/><object type="door" x="99" width="9" height="9"/>
        <object type="Gear" x="300"><properties><property name="teeth" value="many"/><property name="sped" value="1"/><property name="hp" value="1"/></properties></object>)")));

    EXPECT_EQ(result.diagnostics.size(), 3);
    EXPECT_THAT(problemsIn(result), HasSubstr("a Switch needs the property \"target\""));
    EXPECT_THAT(problemsIn(result),
                HasSubstr("\"teeth\" is ignored: expected a number, found \"many\""));
    EXPECT_THAT(problemsIn(result), HasSubstr("did you mean \"speed\"?"));
    EXPECT_EQ(Playground{result.level}.all("Goal").size(), 1);
}

TEST_F(TiledMeaning, AColourPropertyHasItsAlphaFirst) {
    const auto made = level(map(tileset() + floor() + start + objects(R"(<object type="Box" x="99">
        <properties><property name="tint" type="color" value="#8000ff00"/></properties></object>)")));

    EXPECT_EQ(std::ranges::find(made->objects, "Box", &LevelObject::type)->text("tint"),
              "#00ff0080");
}

TEST_F(TiledMeaning, TheStarterMapCanBeFinished) {
    const std::string converted = folder.path("starter.json");
    ASSERT_EQ(runCogwick({"convert", COGWICK_SOURCE "/levels/tiled/starter.tmx", converted}).err,
              "");
    std::string text = readFile(converted);
    text.insert(
        1,
        R"("route": [{"do": "go", "x": 16.2}, {"do": "jump", "x": 19.4}, {"do": "fire"}, {"do": "go", "x": 23.5, "stop": true},
        {"do": "climb", "y": -7.25}, {"do": "go", "x": 28.5, "keys": "run"}, {"do": "jump", "x": 36.6, "keys": "run"}, {"do": "jump", "x": 40},
        {"do": "go", "x": 46}],)");

    EXPECT_EQ(runCogwick({"verify", folder.write("starter.json", text)}).err, "");
}

TEST_F(TiledMeaning, ARecordingOfAMapReplaysWithoutTheMapsFiles) {
    folder.write("sheet.tsx", tileset("", ""));
    const std::string file =
        folder.write("map.tmx", map(R"(<tileset firstgid="1" source="sheet.tsx"/>)" + floor()));
    const Outcome run = runCogwick({"run", file, "--record", folder.path("run.rec")});
    EXPECT_EQ(
        colorAt(
            PlatformerGameScene(
                readRecordingFile(folder.path("run.rec"), Catalogue::builtIn().schemas()).level),
            {20.5F, -10.5F}),
        yellow);

    for (const char* name : {"map.tmx", "sheet.tsx", "sheet.png"}) {
        std::filesystem::remove(folder.path(name));
    }

    EXPECT_EQ(runCogwick({"replay", folder.path("run.rec"), "--headless"}).out, run.out);
}

TEST(GridOutlines, EncloseExactlyTheFilledCellsWithSolidOnTheLeft) {
    Random random(4);
    for (int round = 0; round < 200; ++round) {
        const std::size_t columns = 1 + random.below(7);
        std::vector<bool> filled(columns * (1 + random.below(7)));
        std::generate(filled.begin(), filled.end(), [&] { return random.chance(0.6F); });

        const Region region = gridOutlines(filled, columns);

        float twiceTheArea = 0;
        for (const Polygon& outline : region) {
            for (std::size_t i = 0; i < outline.size(); ++i) {
                twiceTheArea += cross(outline[i], outline[(i + 1) % outline.size()]);
            }
        }
        ASSERT_EQ(twiceTheArea / 2, std::count(filled.begin(), filled.end(), true));
        for (std::size_t i = 0; i < filled.size(); ++i) {
            const std::size_t row = i / columns;
            ASSERT_EQ(contains(region, {static_cast<float>(i % columns) + 0.5F,
                                        -static_cast<float>(row) - 0.5F}),
                      filled[i]);
        }
    }
}

} // namespace
} // namespace cogwick

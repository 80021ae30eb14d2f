// Maps that were made for other games can be played to their ends.

#include "support/TiledFolder.h"

namespace cogwick {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class ForeignMaps : public TiledFolder {
protected:
    /// Its lower left is at that cell's, and it is measured in cells.
    static std::string thing(const std::string& attributes, int column, int row, Vec2 size = {1, 1},
                             const std::string& properties = "") {
        return fmt::format(
            R"(<object {} x="{}" y="{}" width="{}" height="{}"><properties>{}</properties></object>)",
            attributes, 16 * column, 16 * (static_cast<float>(row + 1) - size.y), 16 * size.x,
            16 * size.y, properties);
    }
    static std::string link(const std::string& name, int id) {
        return fmt::format(R"(<property name="{}" type="object" value="{}"/>)", name, id);
    }
    static void walkToTheGoal(Playground& game) {
        game.holdUntil(Action::Right, [&] { return game.scene.progress().finished(); });
    }

    /// Its tiles are a block, a slope up to the right, a plank, a ladder, steel spikes and a
    /// flower.
    std::string drawnTileset() const {
        constexpr Color wood = Color::rgb(0x804020);
        constexpr Color steel = Color::rgb(0xC0C0C8);
        Picture picture(ourGame().data, {96, 16});
        DrawList list;
        list.begin({{0, 0}, {96, 16}});
        for (const RectF& part :
             {RectF{{0, 0}, {16, 16}}, RectF{{32, 12}, {48, 16}}, RectF{{50, 0}, {52, 16}},
              RectF{{60, 0}, {62, 16}}, RectF{{52, 3}, {60, 5}}, RectF{{52, 11}, {60, 13}},
              RectF{{87, 0}, {89, 8}}, RectF{{85, 8}, {91, 12}}}) {
            list.add(Panel{part, wood});
        }
        for (int column = 0; column < 16; ++column) {
            const auto x = static_cast<float>(column);
            const float tooth = 11 - 2.5F * std::abs(std::fmod(x, 8.0F) - 3.5F);
            list.add(Panel{{{16 + x, 0}, {17 + x, x + 1}}, wood});
            list.add(Panel{{{64 + x, 0}, {65 + x, std::round(tooth)}}, steel});
        }
        picture.renderer().draw(list);
        folder.write("drawn.png", picture.png());
        return R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="drawn.png" trans="000000"/></tileset>)";
    }

    const std::string start = objects(R"(<object name="player" x="32" y="160"/>)");
    const std::string base = tileset() + floor() + start;
};

TEST_F(ForeignMaps, ADoorThatNothingOpensIsTheExit) {
    const ReadResult result = read(map(base + objects(thing(R"(type="Door")", 20, 9, {1, 2}))));
    Playground game{result.level};

    walkToTheGoal(game);

    EXPECT_NEAR(game.position().x, 20, 1);
    EXPECT_THAT(guessesIn(result), HasSubstr(R"(the class "Door" is only a word)"));
}

TEST_F(ForeignMaps, AClassIsOurEntityWhereTheMapUsesItAsWeDoOrSaysSo) {
    const std::string door = thing(R"(id="5" type="Door")", 20, 9, {1, 2});
    const std::string wired =
        objects(door + thing(R"(type="Switch")", 9, 9, {1, 1}, link("target", 5)));
    const auto countOf = [&](const char* type, const std::string& inside,
                             const std::string& properties) {
        return std::ranges::count(level(map(base + inside, properties))->objects, type,
                                  &LevelObject::type);
    };

    EXPECT_EQ(countOf("Switch", wired, ""), 1);
    EXPECT_EQ(countOf("Switch", wired, property("cogwick.classes", "theirs")), 0);
    EXPECT_EQ(countOf("Door", objects(door), ""), 0);
    EXPECT_EQ(countOf("Door", objects(door), property("cogwick.classes", "ours")), 1);
    EXPECT_EQ(countOf("Door", objects(door), property("cogwick.name", "Mine")), 1);
}

TEST_F(ForeignMaps, AMisspeltClassInOurOwnMapIsAWarning) {
    EXPECT_THAT(problemsIn(read(map(base + objects(thing(R"(type="Swich")", 9, 9)),
                                    property("cogwick.name", "Mine")))),
                HasSubstr(R"(did you mean "Switch"?)"));
}

TEST_F(ForeignMaps, APlatformIsJumpedThroughAndKeepsItsOwnTiles) {
    Playground game{level(map(base + layer(R"(name="art")", {" 1111"}, 7) +
                              objects(thing(R"(type="Platform")", 1, 7, {4, 1}), "collisions")))};
    game.settle();

    game.hold(Action::Jump);
    game.wait(1500ms);

    EXPECT_NEAR(game.feet(), -7, 0.03);
    EXPECT_EQ(colorAt(game.scene, {4.5F, -7.5F}), yellow);
}

TEST_F(ForeignMaps, LedgesCountInABridgeAndInABackdrop) {
    Playground game{level(
        map(tileset(tile(0, "solid") + tile(1, "unisolid")) + start +
            layer(R"(name="main")", {"11111" + std::string(10, '2') + std::string(25, '1')}, 10) +
            layer(R"(name="background")", {" 222"}, 7)))};
    game.settle();
    game.hold(Action::Jump);
    game.wait(1500ms);
    EXPECT_NEAR(game.feet(), -7, 0.03);

    walkToTheGoal(game);

    EXPECT_EQ(game.deaths(), 0);
}

TEST_F(ForeignMaps, WhatIsSaidNotToCollideDoesNot) {
    const std::vector<std::string> wall(10, "          1");
    for (const std::string& way :
         {tileset() + layer(R"(name="noncollidable")", wall),
          tileset() + layer(R"(name="Non-Solid walls")", wall),
          tileset(tile(1, "noCollision")) +
              layer(R"(name="walls")", std::vector<std::string>(10, "          2"))}) {
        Playground game{
            level(map(way + floor() + start + objects(thing(R"(name="exit")", 20, 9))))};

        walkToTheGoal(game);

        EXPECT_NEAR(game.position().x, 20, 1);
    }
}

TEST_F(ForeignMaps, CollectablesGoByManyWordsAndByValues) {
    Playground game{
        level(map(base +
                  objects(thing(R"(name="star")", 4, 9) + thing(R"(type="Fruit")", 6, 9) +
                          thing("", 8, 9, {1, 1}, property("kind", "gold")) +
                          thing("", 10, 9, {1, 1}, property("score", "50")) +
                          thing(R"(name="camera start")", 12, 9)) +
                  objects(thing(R"(name="a")", 14, 9), "Items")))};

    walkToTheGoal(game);

    EXPECT_EQ(game.scene.progress().coins.size(), 5);
}

TEST_F(ForeignMaps, NoEnemyHuntsAPlayerWhoHasNotMoved) {
    Playground game{
        level(map(base + objects(thing(R"(name="bat")", 6, 7) + thing(R"(name="snail")", 9, 9))))};
    ASSERT_EQ(game.all("Moth").size() + game.all("Slime").size(), 2);

    game.wait(15s);
    EXPECT_EQ(game.deaths(), 0);

    game.holdUntil(Action::Right, [&] { return game.position().x > 2.5F; });
    game.waitUntil([&] { return game.deaths() > 0; });
}

TEST_F(ForeignMaps, ATileIsWhatItLooksLike) {
    Playground game{level(map(drawnTileset() + start +
                              layer(R"(name="ground")",
                                    {"              4333", "              4", "        2111114",
                                     "    6  21111114     5", std::string(40, '1')},
                                    6)))};
    game.hold(Action::Right);
    game.waitUntil([&] { return game.position().x > 14.2F; }); // Past the flower, and up the slope.
    game.release(Action::Right);
    game.holdUntil(Action::Up, [&] { return game.feet() > -6.05F; });
    game.holdUntil(Action::Right, [&] { return game.position().x > 16; });
    EXPECT_NEAR(game.feet(), -6, 0.03);

    game.player().teleport({18.5F, -9.1F});
    game.holdUntil(Action::Right, [&] { return game.deaths() > 0; });
}

TEST_F(ForeignMaps, AHazardHasItsTrueShape) {
    // It hangs from above, and comes down to the player's head only at its right end.
    Playground game{level(map(
        base +
            objects(
                R"(<object name="spikes" x="96" y="64"><polygon points="0,0 160,0 160,96"/></object>)"),
        property("cogwick.scale", "16") + property("cogwick.exit", "none")))};
    float reached = 0;

    game.holdUntil(Action::Right, [&] {
        reached = std::max(reached, game.position().x);
        return game.deaths() > 0;
    });

    EXPECT_NEAR(reached, 13.2, 0.5);
}

TEST_F(ForeignMaps, APlatformMovesHoweverItsPathIsGiven) {
    const auto mover = [](const std::string& properties) {
        return thing(R"(type="MovingPlatform")", 10, 6, {2, 1}, properties);
    };
    const std::string line =
        R"(<object id="7" name="rail" x="176" y="104"><polyline points="0,0 96,0"/></object>)";
    for (const std::string& way :
         {mover(link("path", 7)) + line, mover(property("path", "rail")) + line, mover("") + line,
          mover(property("boundary_left", "160") + property("boundary_right", "288")),
          mover(property("endX", "256")), mover(property("moveX", "96")),
          mover(property("distance", "6"))}) {
        Playground game{level(map(base + objects(way)))};
        game.player().teleport({11, -5.1F});
        float farthest = 0;

        game.wait(4s, [&] { farthest = std::max(farthest, game.position().x); });

        EXPECT_NEAR(farthest, 17, 0.3) << way;
    }
}

TEST_F(ForeignMaps, APlatformWithNoPathIsSeenAndBlocksNothing) {
    const ReadResult result =
        read(map(base + objects(thing(R"(type="MovingPlatform")", 6, 9, {3, 1}), "platforms")));
    Playground game{result.level};

    EXPECT_NE(colorAt(game.scene, {7.5F, -9.3F}), black);
    EXPECT_THAT(guessesIn(result), HasSubstr("found no path"));
    walkToTheGoal(game);
}

TEST_F(ForeignMaps, WithNoExitTheGoalIsAtTheFarEnd) {
    const ReadResult result = read(map(base));
    Playground game{result.level};

    walkToTheGoal(game);

    EXPECT_GT(game.position().x, 36);
    EXPECT_THAT(guessesIn(result), HasSubstr("the goal is at the far end"));
}

TEST_F(ForeignMaps, OfSeveralDoorsTheFarthestIsTheExit) {
    Playground game{level(map(base + objects(thing(R"(name="door")", 30, 9, {1, 2}) +
                                             thing(R"(name="door")", 12, 9, {1, 2}))))};

    walkToTheGoal(game);

    EXPECT_NEAR(game.position().x, 30, 1);
}

TEST_F(ForeignMaps, ALinkedKeyOpensItsDoorAndAPortalLeadsToItsLink) {
    Playground game{level(map(
        base + objects(thing(R"(id="4" name="key")", 0, 9, {1, 1}, link("opens", 5)) +
                       thing(R"(id="5" name="gate")", 8, 9, {1, 4}) +
                       thing(R"(id="6" name="teleporter")", 12, 9, {1, 2}, link("to", 7)) +
                       thing(R"(id="7")", 30, 9, {1, 2}) + thing(R"(name="lava")", 16, 9, {4, 1}) +
                       thing(R"(name="exit")", 36, 9, {1, 2}))))};
    game.hold(Action::Right);
    game.wait(3s);
    EXPECT_LT(game.position().x, 8);
    game.release(Action::Right);

    game.holdUntil(Action::Left, [&] { return game.position().x < 1; });
    walkToTheGoal(game);

    EXPECT_EQ(game.deaths(), 0);
}

TEST_F(ForeignMaps, AReadingIsChosenByWhichTheExitCanBeReached) {
    const std::string exit = objects(thing(R"(name="exit")", 36, 9, {1, 2}));
    const std::string tallHero = objects(thing(R"(name="player")", 2, 9, {1, 2}));
    std::vector<std::string> wall(9, std::string(20, ' ') +
                                         "1111"); // With a gap of one tile under it.
    wall.front() = std::string(40, '1');
    const ReadResult low =
        read(map(tileset() + floor() + tallHero + exit + layer(R"(name="walls")", wall), ""));
    Playground game{low.level};

    walkToTheGoal(game);

    EXPECT_THAT(guessesIn(low), HasSubstr("the gaps on the way across"));
    EXPECT_THAT(guessesIn(read(map(tileset() + floor() + tallHero + exit, ""))),
                Not(HasSubstr("the way across")));
}

TEST_F(ForeignMaps, AnExitThatNoReadingReachesIsRemarkedOn) {
    const ReadResult result =
        read(map(base + objects(thing(R"(name="exit")", 36, 9)) +
                 layer(R"(name="walls")",
                       {std::string(34, ' ') + "11111", std::string(34, ' ') + "11111",
                        std::string(34, ' ') + "11 11"},
                       7)));

    EXPECT_THAT(problemsIn(result), IsEmpty());
    EXPECT_THAT(guessesIn(result), HasSubstr("saw no way to the exit"));
}

} // namespace
} // namespace cogwick

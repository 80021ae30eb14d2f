// What `image`, `tile`, `tint` and `flip` do to the picture.

#include "platform/Resample.h"
#include "replay/RewindHistory.h"
#include "support/OurGame.h"
#include "support/TiledFolder.h"

#include <numeric>

namespace cogwick {
namespace {

class Looks : public TiledFolder {
protected:
    /// Tile 2 is blue, with a red top left and a green top right quarter.
    std::shared_ptr<const Level> levelWith(const std::string& objects) const {
        const ReadResult result = readLevelFile(
            folder.write("level.json", R"({"tilesets": [{"image": "sheet.png", "tileSize": [16, 16],
                "columns": 2, "count": 2}], "objects": [)" +
                                           objects + "]}"),
            Catalogue::builtIn().schemas());
        return result.level ? result.level : throw std::runtime_error(problemsIn(result));
    }

    /// The 16 m square round the origin, on black, at 16 pixels to the metre.
    template <class Draw>
    static std::vector<Color> pixelsOf(Draw draw) {
        Picture picture(ourGame().data, {side, side});
        DrawList list;
        list.begin(RectF::around({}, {16, 16}));
        draw(list);
        picture.renderer().beginFrame();
        picture.renderer().draw(list);
        std::vector<Color> pixels(std::size_t{side} * side);
        SDL_RenderReadPixels(picture.renderer().sdl(), nullptr, SDL_PIXELFORMAT_RGBA32,
                             pixels.data(), side * 4);
        return pixels;
    }
    std::vector<Color> pixelsOfLevel(const std::string& objects) const {
        const PlatformerGameScene scene(levelWith(objects));
        return pixelsOf([&](DrawList& list) { scene.draw(list, 1); });
    }

    static constexpr int side = 256;
    const std::string farPlayer = playerAt({-100, 0});
};

TEST_F(Looks, TheHerosImageFacesRightAndTurnsWithIt) {
    Playground game{levelWith(playerAt({0, 0.8F}, R"("tile": 2)") + flatGround)};
    const auto topRight = [&] { return colorAt(game.scene, game.position() + Vec2{0.15F, 0.4F}); };
    EXPECT_EQ(topRight(), green);

    game.holdUntil(Action::Left, [&] { return game.velocity().x < -1; });
    EXPECT_EQ(topRight(), red);

    game.holdUntil(Action::Right, [&] { return game.velocity().x > 1; });
    EXPECT_EQ(topRight(), green);
}

TEST_F(Looks, AnEnemysImageFacesLeftSoItsLeftSideAlwaysLeads) {
    for (const auto& [fields, leading] :
         {std::pair(R"("facing": "left")", red), std::pair(R"("facing": "right")", red),
          std::pair(R"("flip": ["x"])", green)}) {
        Playground game{
            levelWith(fmt::format(R"({} {} {{"type": "Block", "position": [20, 2], "size": [6, 1]}},
            {{"type": "Slime", "name": "s", "position": [20, 2.9], "tile": 2, {}}})",
                                  playerAtOrigin, flatGround, fields))};
        const RigidObject& slime = game.object("s");
        for (const float way : {-1.0F, 1.0F}) {
            game.waitUntil(
                [&] { return slime.velocity().x * way > 0.5F && slime.facing() == way; });
            EXPECT_EQ(colorAt(game.scene, slime.position() + Vec2{0.2F * way, 0.2F}), leading)
                << fields;
        }
    }
}

TEST_F(Looks, AnImportedEnemyStartsAsTheMapShowsIt) {
    const PlatformerGameScene scene(level(map(tileset() + floor() + objects(R"(
        <object type="player" x="16" y="130" width="16" height="27"/>
        <object type="enemy" gid="2" x="320" y="160" width="16" height="16"/>
        <object type="enemy" gid="2147483650" x="400" y="160" width="16" height="16"/>)"))));

    EXPECT_EQ(colorAt(scene, {20.25F, -9.25F}), red);
    EXPECT_EQ(colorAt(scene, {25.25F, -9.25F}), green);
}

TEST_F(Looks, ATileRepeatsInsideATerrainAndMatchesItsNeighbour) {
    const PlatformerGameScene scene(levelWith(farPlayer + R"(
        {"type": "Terrain", "points": [[-20, 0], [0, 0], [6.3, 6.3]], "tile": 2},
        {"type": "Terrain", "points": [[6.3, 2], [40, 2]], "tile": 2})"));

    EXPECT_EQ(colorAt(scene, {-3, 2}), black) << "the air above the ground";
    EXPECT_EQ(colorAt(scene, {3, 3.3F}), black);
    for (const float x : {-17.0F, 0.0F, 5.0F, 7.0F, 33.0F}) {
        EXPECT_EQ(colorAt(scene, {x + 0.25F, -2.25F}), red);
        EXPECT_EQ(colorAt(scene, {x + 0.75F, -2.25F}), green);
        EXPECT_EQ(colorAt(scene, {x + 0.5F, -2.75F}), blue);
    }
}

TEST_F(Looks, CopiesOfAnySizeLeaveNoSeams) {
    const std::vector<Color> pixels = pixelsOfLevel(farPlayer + R"(
        {"type": "Terrain", "points": [[-20, 20], [20, 20]], "tile": 1, "imageSize": [0.77, 1.31]})");

    EXPECT_EQ(std::ranges::count(pixels, yellow), side * side);
}

TEST_F(Looks, ABlockStretchesItsImageUnlessToldToRepeatIt) {
    const PlatformerGameScene scene(levelWith(farPlayer + R"(
        {"type": "Block", "position": [4.5, 0], "size": [8, 1], "tile": 2},
        {"type": "Block", "position": [4.5, 3], "size": [8, 1], "tile": 2, "repeatImage": true})"));

    EXPECT_EQ(colorAt(scene, {1.25F, 0.25F}), red);
    EXPECT_EQ(colorAt(scene, {7.75F, 0.25F}), green);
    EXPECT_EQ(colorAt(scene, {1.25F, 3.25F}), green);
    EXPECT_EQ(colorAt(scene, {7.75F, 3.25F}), red);
}

TEST_F(Looks, ATintReachesEveryPixelOfEveryEntity) {
    const std::string onCrate = R"("a": "crate", "position": [0, 0])";
    const std::map<std::string_view, std::string> needs{
        {"Terrain", R"("points": [[-5, 0], [5, 0]])"},
        {"Bridge", R"("from": [-4, 0], "to": [4, 0])"},
        {"Polygon", R"("points": [[-2, 0], [2, 0], [0, 2]])"},
        {"BackWall", R"("points": [[-2, 0], [2, 0], [0, 2]])"},
        {"Switch", R"("position": [0, 0], "target": "door", "showWires": false)"},
        {"Logic", R"("position": [0, 0], "rule": "any")"},
        {"Hinge", onCrate},
        {"Slider", onCrate},
        {"Wheel", onCrate},
        {"Weld", onCrate},
        {"Rod", R"("a": "crate", "to": [0, 0])"},
        {"Rope", R"("from": [0, -2], "to": [0, 2])"},
        {"Sign", R"("position": [0, 0], "text": "a")"},
        {"Image", R"("position": [0, 0], "tile": 1)"}};
    int checked = 0;
    for (const EntitySchema* schema : Catalogue::builtIn().schemas()) {
        // These have no picture.
        if (schema->type == "Trigger" || schema->type == "Prefab" || schema->type == "CameraZone") {
            continue;
        }
        const std::vector<Color> pixels = pixelsOfLevel(fmt::format(
            R"({{"type": "Door", "name": "door", "position": [100, 0]}}, {{"type": "Box", "name": "crate", "position": [2, 2], "hidden": true}},
 {} {{"type": "{}", "tint": "#00ff00", {}}})",
            schema->type == "Player" ? "" : farPlayer, schema->type,
            needs.contains(schema->type) ? needs.at(schema->type) : R"("position": [0, 0])"));

        EXPECT_TRUE(std::ranges::any_of(pixels, [](Color pixel) { return pixel.g > 0; }))
            << schema->type;
        EXPECT_TRUE(std::ranges::all_of(pixels, [](Color pixel) { return pixel.r + pixel.b == 0; }))
            << schema->type;
        ++checked;
    }
    EXPECT_GT(checked, 25);
}

TEST_F(Looks, AFlipShowsTheMirrorImageOfBuiltInArt) {
    for (const std::string entity :
         {R"("type": "Scenery", "sprite": "windmill", "size": [6, 6], "position": [0, 0])",
          R"("type": "Checkpoint", "position": [0, 0])",
          R"("type": "Scenery", "sprite": "crane", "position": [0, 0])",
          R"("type": "Block", "position": [0, 0], "size": [4.75, 4.75])",
          R"("type": "Terrain", "closed": true, "points": [[-4, -4], [4, -4], [4, 4], [-4, 4]])"}) {
        const std::vector<Color> plain = pixelsOfLevel(farPlayer + "{" + entity + "}");
        for (const auto& [names, flips] :
             {std::pair(R"("x")", 1U), std::pair(R"("y")", 2U), std::pair(R"("x", "y")", 3U),
              std::pair(R"("diagonal", "x")", 5U)}) {
            const std::vector<Color> shown =
                pixelsOfLevel(fmt::format(R"({} {{{}, "flip": [{}]}})", farPlayer, entity, names));
            SdlPtr<SDL_Surface> expected = blankImage({side, side});
            std::ranges::copy(plain, static_cast<Color*>(expected->pixels));
            expected = flippedImage(std::move(expected), flips);
            const auto differenceFrom = [&](const Color* other) {
                return std::inner_product(shown.begin(), shown.end(), other, 0, std::plus(),
                                          [](Color a, Color b) { return std::abs(a.g - b.g); });
            };

            // Rounding to pixels keeps it from being exact.
            EXPECT_LT(differenceFrom(static_cast<Color*>(expected->pixels)),
                      differenceFrom(plain.data()))
                << entity << names;
        }
    }
}

TEST_F(Looks, FlippedGroundKeepsItsOutlineAndALongThingIsDrawnWhereItIsSeen) {
    const PlatformerGameScene scene(levelWith(farPlayer + R"(
        {"type": "Terrain", "closed": true, "points": [[0, 0], [9, 0], [9, 9]], "flip": ["x", "y"]},
        {"type": "Door", "position": [50, -20], "size": [100, 1], "flip": ["x"]})"));

    EXPECT_EQ(colorAt(scene, {2, 7}), black);
    EXPECT_EQ(colorAt(scene, {6, 0.2F}), Color::rgb(0x3F8F72)) << "grass underneath";
    EXPECT_NE(colorAt(scene, {95.5F, -20}), black);
}

TEST_F(Looks, AFlippedBridgeHangsItsRopesBelowTheDeck) {
    const std::string bridge = R"({"type": "Bridge", "from": [-4, 0], "to": [4, 0], "sag": 0)";
    const auto isBlackAbove = [&](const std::string& fields) {
        const std::vector<Color> pixels = pixelsOfLevel(farPlayer + bridge + fields + "}");
        return std::all_of(pixels.begin(), pixels.begin() + std::ptrdiff_t{side} * (side / 2 - 3),
                           [](Color pixel) { return pixel == black; });
    };

    EXPECT_FALSE(isBlackAbove(""));
    EXPECT_TRUE(isBlackAbove(R"(, "flip": ["y"])"));
}

TEST_F(Looks, WeldedBlocksKeepTheirOwnTintsAndPlayTheSame) {
    const auto blocks = [&](std::string_view first, std::string_view last) {
        return levelWith(
            fmt::format(R"({} {{"type": "Block", "position": [0, -1], "size": [4, 2] {}}},
            {{"type": "Block", "position": [4, -1], "size": [4, 2]}},
            {{"type": "Block", "position": [8, -1], "size": [4, 2] {}}})",
                        playerAtOrigin, first, last));
    };
    Playground plain{blocks("", "")};
    Playground tinted{blocks(R"(, "tint": "#ff0000")", R"(, "tint": "#0000ff", "flip": ["y"])")};
    const Color stone = Color::rgb(0x665A7C);

    EXPECT_EQ(colorAt(tinted.scene, {0.25F, -1.25F}), stone.times(red));
    EXPECT_EQ(colorAt(tinted.scene, {4.25F, -1.25F}), stone);
    EXPECT_EQ(colorAt(tinted.scene, {8.25F, -0.75F}), stone.times(blue));
    for (Playground* game : {&plain, &tinted}) {
        game->hold(Action::Right);
        game->wait(800ms);
    }
    EXPECT_EQ(tinted.all("Block").size(), 1U);
    EXPECT_EQ(tinted.scene.stateHash(), plain.scene.stateHash());
}

TEST_F(Looks, ARewindShowsThemAsTheyWere) {
    Playground game{levelWith(playerAt({0, 0.8F}, R"("tile": 2)") + R"(
        {"type": "Terrain", "points": [[-9, 0], [9, 0]], "tile": 2, "tint": "#80ff80"},
        {"type": "Block", "position": [-3, 4], "flip": ["y"], "tint": "#ff8080"},
        {"type": "Slime", "position": [6, 0.4], "flip": ["y"], "tint": "#00ff00"})")};
    game.holdUntil(Action::Left, [&] { return game.velocity().x < -1; });
    RewindHistory frames;
    frames.add(game.scene);
    const std::vector<Color> then = pixelsOf([&](DrawList& list) { game.scene.draw(list, 1); });

    game.holdUntil(Action::Right, [&] { return game.velocity().x > 1; });

    EXPECT_TRUE(pixelsOf([&](DrawList& list) { frames.newest().draw(list, game.scene); }) == then);
}

TEST_F(Looks, APoolTintsWhatIsInItButNotTheGroundThatItReachesInto) {
    const std::string scene = playerAtOrigin + R"({"type": "Box", "position": [6, -2.5]},
        {"type": "Terrain", "points": [[-9, 0], [2, 0], [4, -3], [8, -3], [10, 0], [20, 0]]},)";
    const PlatformerGameScene dry(levelOf(scene));
    const PlatformerGameScene wet(
        levelOf(scene + R"({"type": "Water", "position": [6, -3], "size": [12, 5]})"));

    EXPECT_NE(colorAt(wet, {6, -2.5F}), colorAt(dry, {6, -2.5F}));
    for (const Vec2 inGround : {Vec2{2.5F, -2.5F}, Vec2{6, -4}, Vec2{11, -1}}) {
        EXPECT_EQ(colorAt(wet, inGround), colorAt(dry, inGround));
    }
}

TEST_F(Looks, ABackWallHidesTheSkyAndStopsNothing) {
    Playground game{
        onFlatGround +
        R"({"type": "BackWall", "points": [[2, 0], [8, 0], [8, 6]], "style": "bricks"})"};

    EXPECT_NE(colorAt(game.scene, {7, 3}), black);
    EXPECT_EQ(colorAt(game.scene, {3, 4}), black);
    game.holdUntil(Action::Right, [&] { return game.position().x > 9; });
}

} // namespace
} // namespace cogwick

#include "support/Arcade.h"
#include "support/LdtkFolder.h"
#include "view/Style.h"

namespace cogwick {
namespace {

class HotReload : public LdtkFolder {
protected:
    void play(const std::string& text) {
        const ReadResult result = read(text);
        game.shell().show<PlayScreen>(SessionDef{result.level},
                                      LevelOrigin{folder.path("map.tmx"), result.files});
        game.key(SDLK_RIGHT, true);
        game.wait(2s);
        game.key(SDLK_RIGHT, false);
        game.wait(400ms);
    }
    void waitHalfASecond() {
        for (int frame = 0; frame < 10; ++frame) {
            game.shell().frame(50ms);
        }
    }
    static std::string native(const std::string& more = "") {
        return R"({"objects": [)" + onFlatGround + more + "]}";
    }
    bool showsErrors() { return game.picture.colorAt(320, 351) == style::warningPanel; }
    Vec2 place() { return game.scene().player().position(); }

    Arcade game{folder.path("home"), {640, 360}};
};

TEST_F(HotReload, ASaveByRenameShowsWithinHalfASecondEvenWhilePausedAndKeepsThePlace) {
    const std::string lamp = R"({"type": "Checkpoint", "position": [4, 1]},)";
    play(native(lamp));
    const Vec2 before = place();
    game.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});

    std::filesystem::rename(
        folder.write("draft",
                     native(lamp + R"({"type": "Box", "name": "new", "position": [20, 1]})")),
        folder.path("map.tmx"));
    waitHalfASecond();

    EXPECT_NE(game.scene().find("new"), nullptr);
    EXPECT_THAT(place(), IsNear(before, 0.05));
    EXPECT_TRUE(game.scene().progress().checkpoint);
}

TEST_F(HotReload, FollowsAPrefabsFile) {
    folder.write("part.json", R"({"objects": []})");
    play(native(R"({"type": "Prefab", "name": "p", "prefab": "part.json"})"));

    folder.write("part.json",
                 R"({"objects": [{"type": "Box", "name": "new", "position": [20, 1]}]})");
    waitHalfASecond();

    EXPECT_NE(game.scene().find("p.new"), nullptr);
}

TEST_F(HotReload, ABrokenSaveListsItsErrorsWhileTheLastGoodLevelRunsOn) {
    play(native());
    const std::int64_t steps = game.scene().stepCount();

    folder.write("map.tmx", native(R"({"type": "Bx"})"));
    waitHalfASecond();
    EXPECT_TRUE(showsErrors());
    EXPECT_EQ(game.scene().stepCount(), steps + 50);

    folder.write("map.tmx", native(R"({"type": "Terrain", "points": [[5, 3], [30, 3]]})"));
    waitHalfASecond();
    EXPECT_FALSE(showsErrors());
    EXPECT_THAT(place(), IsNear(Vec2{12, 3.8F}, 0.3)) << "lifted out of the new hill";
}

TEST_F(HotReload, TheFilesThatAMapRefersToAreWatchedToo) {
    folder.write("sheet.tsx", tileset("", ""));
    play(map(R"(<tileset firstgid="1" source="sheet.tsx"/>)" + floor() +
             layer(R"(name="sky")", std::vector(10, std::string(40, '1')))));
    ASSERT_EQ(game.picture.colorAt(20, 180), yellow);

    writeSheet(green);
    waitHalfASecond();
    EXPECT_EQ(game.picture.colorAt(20, 180), green);

    std::filesystem::remove(folder.path("sheet.tsx"));
    waitHalfASecond();
    EXPECT_TRUE(showsErrors());
}

TEST_F(HotReload, AnLdtkLevelsOwnFileIsWatched) {
    folder.write("Home.ldtkl", room("Home", {}, {entities({hero}), intGrid()}));
    play(project(world({room("Home", {}, {}, R"("externalRelPath": "Home.ldtkl",)")})));
    const std::size_t before = game.scene().objects().size();

    folder.write("Home.ldtkl",
                 room("Home", {}, {entities({hero, entity("Coin", 3, 3)}), intGrid()}));
    waitHalfASecond();

    EXPECT_EQ(game.scene().objects().size(), before + 1);
}

} // namespace
} // namespace cogwick

// What the desktop may do to a running game, and what users may write in a level.

#include "support/Allocations.h"
#include "support/Arcade.h"
#include "support/Desktop.h"
#include "support/OurGame.h"
#include "tools/editor/EditorScreen.h"

#include <csignal>

namespace cogwick {
namespace {

TEST(Mishaps, LosingTheTexturesAndMinimisingLoseNothing) {
    const ScratchFolder home;
    Arcade game(home.path("home"), {480, 270});
    game.shell().show<PlayScreen>(SessionDef{shippedLevel("first-light")}, LevelOrigin{});
    game.wait(400ms);
    game.shell().frame(0ms);
    const std::string before = game.picture.png();
    const std::uint64_t hash = game.scene().stateHash();

    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);
    const std::size_t remade = allocationsIn([&] { game.shell().frame(0ms); });
    EXPECT_TRUE(remade > 100 || !canCountAllocations());
    EXPECT_TRUE(game.picture.png() == before);

    game.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
    game.wait(2s);
    EXPECT_EQ(game.scene().stateHash(), hash);
}

TEST(Mishaps, EveryScreenSurvivesOnePixel) {
    const ScratchFolder folder;
    const std::string file = folder.write("level.json", R"({"objects": [)" + onFlatGround + "]}");
    Arcade game(folder.path("home"), {1, 1});
    game.shell().show<PlayScreen>(SessionDef{levelOf(onFlatGround)}, LevelOrigin{file});

    for (const SDL_Keycode key :
         {SDLK_c, SDLK_F1, SDLK_m, SDLK_e, SDLK_f, SDLK_a, SDLK_F5, SDLK_ESCAPE}) {
        game.tap(key);
        game.click({});
        game.wait(200ms);
    }

    EXPECT_NE(dynamic_cast<EditorScreen&>(*game.shell().screen()).playTest(), nullptr);
}

TEST(Mishaps, AnEditOutlastsOnePixelAndSigterm) {
    const ScratchFolder folder;
    const std::string file = folder.write("level.json", R"({"objects": [)" + onFlatGround + "]}");
    Desktop desktop({"edit", file});
    const auto grass = [&] { return desktop.pixelsOf(grassColor); };
    ASSERT_TRUE(eventually([&] { return grass() > 1000; }));

    desktop.xdotool({"windowsize", "--sync", desktop.window(), "1", "1"});
    ASSERT_TRUE(eventually([&] { return grass() == 0; }));
    desktop.xdotool({"windowsize", "--sync", desktop.window(), "1280", "720"});
    ASSERT_TRUE(eventually([&] { return grass() > 1000; }));
    desktop.xdotool({"key", "ctrl+a", "key", "Delete"});
    ASSERT_TRUE(eventually([&] { return grass() == 0; }));
    desktop.game().signal(SIGTERM);
    ASSERT_EQ(desktop.game().finish().status, 0);

    const Editor reopened(file, ourGame(desktop.home()));
    EXPECT_EQ(reopened.document.size(), 2);
    EXPECT_TRUE(reopened.file.autosaved().value().state.objects.empty());
}

/// Pairs that would look alike if the text were taken for a format, a label or a C string, or if
/// letters were missing.
const std::vector<std::pair<std::string, std::string>> lookalikes{
    {"%s%n%d", "%s%n%i"},       {"{}{0}", "{}{1}"},           {"a##b", "a##c"}, {"a###b", "a###c"},
    {"a\\u0000b", "a\\u0000c"}, {"\\u001b[2J", "\\u0007[2J"}, {"世界", "日本"}, {"אב", "גד"}};

TEST(UsersText, ShowsAsTextInTheGameAndTheInspector) {
    const auto pictures = [](const std::string& text) {
        const ScratchFolder home;
        Arcade game(home.path("home"), {840, 360});
        const auto partOf = [&](int left, int right) {
            std::vector<Color> pixels;
            for (int y = 0; y < 130; ++y) {
                for (int x = left; x < right; x += 2) {
                    pixels.push_back(game.picture.colorAt(x, y));
                }
            }
            return pixels;
        };
        game.shell().show<PlayScreen>(
            SessionDef{levelOf(fmt::format(
                R"({}{{"type": "Player", "name": "{}", "position": [0, 0.8]}},
                    {{"type": "Trigger", "message": "{}", "position": [0, 1]}})",
                flatGround, text, text))},
            LevelOrigin{});
        game.wait(100ms);
        const std::vector<Color> message = partOf(340, 500);
        game.tap(SDLK_F1);
        game.wait(400ms);
        return std::pair(message, partOf(485, 640));
    };

    ASSERT_TRUE(pictures("same") == pictures("same"));
    for (const auto& [one, other] : lookalikes) {
        const auto first = pictures(one);
        const auto second = pictures(other);
        EXPECT_TRUE(first.first != second.first) << "the message " << one;
        EXPECT_TRUE(first.second != second.second) << "the name " << one;
    }
}

TEST(UsersText, ShowsAsTextInTheTerminal) {
    const ScratchFolder folder;
    const std::string file =
        folder.write("%s \x1b{}.json", R"({"objects": [{"type": "%n{}\u001b[2J\u009b\u0000世"}]})");

    const std::string errors = runCogwick({"check", file}).err;

    EXPECT_THAT(errors, testing::HasSubstr(R"(%s \u001b{}.json:1:)"));
    EXPECT_THAT(errors, testing::HasSubstr(R"("%n{}\u001b[2J\u009b\u0000世")"));
}

TEST(UsersImages, AnSvgWithNoViewBoxOrALongCommentFillsItsEntity) {
    const ScratchFolder folder;
    folder.write(
        "a.svg",
        "<!--" + std::string(5000, ' ') +
            R"(--><svg stroke-width="1" width="32" height="32"><rect width="32" height="32" fill="#00ff00"/></svg>)");
    const PlatformerGameScene scene(
        readLevel(
            R"({"objects": [)" + playerAt({50, 0}) +
                R"({"type": "Image", "image": "a.svg", "position": [0, 0], "size": [4, 4]}]})",
            folder.path("level.json"), Catalogue::builtIn().schemas())
            .level);
    Picture picture(ourGame().data, {200, 200});
    DrawList list;
    list.begin({{-2, -2}, {2, 2}});

    scene.draw(list, 1);
    picture.renderer().draw(list);

    EXPECT_EQ(picture.colorAt(190, 190), Color::rgb(0x00FF00));
}

} // namespace
} // namespace cogwick

// Real keys in a real window, judged by the pixels on the screen.

#include "replay/Recording.h"
#include "support/Desktop.h"
#include "support/Playground.h"

#include <csignal>

namespace cogwick {
namespace {

constexpr unsigned staticShapeColor = 0x5CFF8A;

class RealWindow : public testing::Test {
protected:
    static bool showsMenu(const Desktop& desktop) { return desktop.pixelsOf(accentColor) > 1200; }

    ScratchFolder folder;
    /// The goal is on a step, so reaching it takes both a walk and a jump.
    std::string level = folder.write("level.json", R"({"objects": [)" + playerAtOrigin + R"(
        {"type": "Terrain", "points": [[-30, 0], [3, 0], [3, 0.6], [30, 0.6]]}, {"type": "Goal", "position": [8, 3.6], "size": [2, 6]}]})");
};

TEST_F(RealWindow, KeysToggleTheOverlayAndTakeThePlayerToTheGoal) {
    Desktop desktop({"play", level});
    ASSERT_TRUE(eventually([&] { return desktop.pixelsOf(grassColor) > 1000; }));
    EXPECT_EQ(desktop.pixelsOf(staticShapeColor), 0);

    desktop.xdotool({"key", "c"});
    EXPECT_TRUE(eventually([&] { return desktop.pixelsOf(staticShapeColor) > 1000; }));
    desktop.xdotool({"key", "c"});
    EXPECT_TRUE(eventually([&] { return desktop.pixelsOf(staticShapeColor) == 0; }));
    EXPECT_FALSE(showsMenu(desktop));

    desktop.xdotool({"keydown", "Right", "sleep", "1", "keydown", "space"});
    ASSERT_TRUE(eventually([&] { return showsMenu(desktop); }));
    desktop.xdotool({"keyup", "Right", "keyup", "space", "key", "Down", "key", "Return"});
    const Outcome outcome = desktop.game().finish();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(RealWindow, OpenGlShowsGroundLinesAndWordsFromTheAtlas) {
    if (COGWICK_SANITIZED) {
        GTEST_SKIP() << "OpenGL's drivers leak";
    }
    Desktop desktop({"play", level}, {.renderer = "opengl"});

    EXPECT_TRUE(eventually([&] { return desktop.pixelsOf(grassColor) > 1000; }));
    desktop.xdotool({"key", "c"});
    EXPECT_TRUE(eventually([&] { return desktop.pixelsOf(staticShapeColor) > 1000; }));
    desktop.xdotool({"key", "Escape"});
    EXPECT_TRUE(eventually([&] { return showsMenu(desktop); }));
}

TEST_F(RealWindow, ThePauseMenuOpensClosesAndQuitsAfterAResize) {
    Desktop desktop({"play", level});
    ASSERT_TRUE(eventually([&] { return desktop.pixelsOf(grassColor) > 1000; }));

    desktop.xdotool({"key", "Escape"});
    EXPECT_TRUE(eventually([&] { return showsMenu(desktop); }));
    desktop.xdotool({"key", "Escape"});
    EXPECT_TRUE(eventually([&] { return !showsMenu(desktop); }));

    desktop.xdotool({"windowsize", "--sync", desktop.window(), "400", "600", "key", "Escape"});
    ASSERT_TRUE(eventually([&] { return desktop.pixelsOf(grassColor) == 0; }));
    desktop.xdotool({"mousemove", "--window", desktop.window(), "200", "382", "click", "1"});
    const Outcome outcome = desktop.game().finish();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(RealWindow, StepsDropsARewindAndAStopAllEndUpInARecordingThatReplays) {
    const std::string file = folder.path("run.rec");
    Desktop desktop({"play", level, "--paused", "--record", file});
    const auto pressAndWait = [&](const std::vector<std::string>& input, unsigned color,
                                  bool shown) {
        desktop.xdotool(input);
        return eventually([&] { return (desktop.pixelsOf(color) > 1000) == shown; });
    };
    ASSERT_TRUE(pressAndWait({"key", "comma", "key", "c"}, staticShapeColor, true));
    ASSERT_TRUE(pressAndWait({"key", "p", "key", "c"}, grassColor, true));
    // A rewind tints the picture.
    ASSERT_TRUE(pressAndWait({"keydown", "BackSpace"}, grassColor, false));
    ASSERT_TRUE(pressAndWait({"keyup", "BackSpace"}, grassColor, true));
    ASSERT_TRUE(pressAndWait(
        {"mousemove", "900", "100", "keydown", "ctrl", "click", "1", "keydown", "Left", "key", "c"},
        staticShapeColor, true));

    // As at a breakpoint, the key comes up while the game stands still.
    desktop.game().signal(SIGSTOP);
    desktop.xdotool({"keyup", "Left", "keyup", "ctrl"});
    desktop.game().signal(SIGCONT);
    ASSERT_TRUE(pressAndWait({"key", "c"}, staticShapeColor, false));
    ASSERT_TRUE(pressAndWait({"key", "p", "key", "period", "key", "c"}, staticShapeColor, true));
    desktop.game().signal(SIGTERM);
    ASSERT_EQ(desktop.game().finish().status, 0);

    Recording recording = readRecordingFile(file, Catalogue::builtIn().schemas()).recording.value();
    ASSERT_EQ(recording.timeline.commands.size(), 1);
    EXPECT_EQ(recording.timeline.commands.begin()->second.text, "Box");
    EXPECT_FALSE(recording.timeline.inputs.empty());
    EXPECT_EQ(recording.timeline.inputFor(recording.steps), StepInput{});
    EXPECT_EQ(runCogwick({"replay", file, "--headless"}).status, 0);
}

TEST_F(RealWindow, TheTitleScreenStartsTheFirstLevelAndQuits) {
    constexpr unsigned menuRimColor = 0x9A6B36;
    constexpr unsigned curtainColor = 0x1B1730;
    Desktop desktop({});
    ASSERT_TRUE(eventually([&] { return desktop.pixelsOf(menuRimColor) > 1500; }));

    desktop.xdotool({"key", "Return"});
    // The closing curtain hides the menu too, and no key counts until it opens again.
    ASSERT_TRUE(eventually([&] { return desktop.pixelsOf(menuRimColor) < 500; }));
    ASSERT_TRUE(eventually([&] {
        return desktop.pixelsOf(curtainColor) < 5000 && desktop.pixelsOf(grassColor) > 1000;
    }));
    desktop.xdotool({"key", "Escape", "key", "Up", "key", "Return"});

    const Outcome outcome = desktop.game().finish();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

TEST_F(RealWindow, AScriptGivesTheSameSummaryAsWithNoWindow) {
    const std::string script = folder.write("script.txt", "40 right\n30 right jump\n130 left fire");
    Desktop desktop({"play", level, "--input", script, "--colliders", "--catch-up"});

    EXPECT_EQ(desktop.game().finish().out, runCogwick({"run", level, "--input", script}).out);
}

} // namespace
} // namespace cogwick

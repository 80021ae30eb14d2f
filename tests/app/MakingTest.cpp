// A level from the title screen to a friend's, with the real mouse and keys.

#include "support/Desktop.h"

#include <gmock/gmock.h>

#include <climits>
#include <cmath>

namespace cogwick {
namespace {

constexpr unsigned toolPanelColor = 0x141224;
constexpr unsigned titleRimColor = 0x9A6B36;
constexpr unsigned searchRimColor = 0x7DE8FF;

/// Each step is seen to be done before the next, so a slow machine only takes longer.
class Hobbyist : public Desktop {
public:
    Hobbyist() : Desktop({}) {}

    bool sees(unsigned color, int least, int most = INT_MAX) const {
        return eventually([&] {
            const int count = pixelsOf(color);
            return count >= least && count <= most;
        });
    }

    /// Again and again, until a file in the home has that.
    bool repeats(const std::vector<std::string>& input, const std::string& file,
                 const std::string& expected) const {
        return eventually([&] {
            xdotool(input);
            return readFile(home() + file).find(expected) != std::string::npos;
        });
    }
    bool saves(const std::string& expected) const {
        return repeats({"key", "ctrl+s"}, "levels/my-level.json", expected);
    }

    bool picks(const std::string& word) const {
        xdotool({"key", "ctrl+f"});
        if (!sees(searchRimColor, 350)) {
            return false;
        }
        xdotool({"type", word});
        xdotool({"key", "Return"});
        return sees(searchRimColor, 0, 250);
    }

    /// In metres: the editor's first view has 32 pixels to one.
    void mouseAt(double x, double y, const char* action) const {
        xdotool({"mousemove", std::to_string(std::lround(277 + 32 * x)),
                 std::to_string(std::lround(416 - 32 * y)), action, "1"});
    }
};

TEST(RealEditor, GoesFromTheTitleToAPackThatIsFinishedInAFreshHome) {
    Hobbyist author;
    ASSERT_TRUE(author.sees(titleRimColor, 1500));
    author.xdotool({"key", "Down", "Down", "Return"}); // Editor
    ASSERT_TRUE(author.sees(toolPanelColor, 250'000));

    author.mouseAt(2, 1, "mousedown");
    author.mouseAt(7, 1, "mouseup");
    ASSERT_TRUE(author.saves(R"("Player", "position": [7, 0.8])"));
    ASSERT_TRUE(author.picks("cart"));
    author.mouseAt(2, 0.2, "click");
    ASSERT_TRUE(author.saves(R"("position": [2, 0], "prefab": "cart")"));
    ASSERT_TRUE(author.picks("door"));
    author.mouseAt(13, 0.2, "click");
    ASSERT_TRUE(author.saves(R"("Door", "position": [13, 1.5])"));
    ASSERT_TRUE(author.picks("switch"));
    author.mouseAt(10, 0.2, "click");
    author.mouseAt(10, 0.2, "mousedown");
    author.mouseAt(13, 2, "mouseup");
    ASSERT_TRUE(author.saves(R"("target": "door")"));
    author.xdotool({"mousemove", "1131", "203", "click", "1"});
    ASSERT_TRUE(author.saves(R"("latch": true)"));

    author.xdotool({"key", "s"});
    ASSERT_TRUE(author.repeats({"key", "k", "ctrl+s"}, "levels/my-level.json", R"("route")"));
    author.xdotool({"key", "ctrl+e"});
    ASSERT_TRUE(author.sees(toolPanelColor, 0, 100'000)); // A question dims the panels.
    author.xdotool({"key", "Return"});
    const std::string pack = author.home() + "outbox/my-level.cogpack";
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(pack); }));
    EXPECT_THAT(runCogwick({"verify", pack}).out, testing::HasSubstr("my-level.json: ok"));

    Hobbyist player;
    ASSERT_EQ(Process({"env", "COGWICK_HOME=" + player.home(), COGWICK_PROGRAM, "install", pack})
                  .finish()
                  .status,
              0);
    ASSERT_TRUE(player.sees(titleRimColor, 1500));
    player.xdotool({"key", "Down", "Down", "Down", "Down", "Return", "Return", "Return"}); // Packs
    ASSERT_TRUE(player.sees(titleRimColor, 0, 500));
    EXPECT_TRUE(player.repeats({"keyup", "Right", "keydown", "Right"}, "save.json",
                               "pack:My level/my-level.json"));
}

} // namespace
} // namespace cogwick

// Other people's keyboards and screens, on a real X server.

#include "support/Desktop.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

constexpr unsigned panelColor = 0x141224;

class RealDesk : public testing::Test {
protected:
    /// Whether that key, by X's number for its place, walks the player to the goal at the left.
    bool walksLeft(const Desk& desk, const std::string& place) {
        Desktop desktop({"play", level}, desk);
        eventually([&] { return desktop.pixelsOf(grassColor) > 1000; });
        desktop.xdotool({"keydown", place});
        return eventually([&] { return desktop.pixelsOf(accentColor) > 1200; }); // The results.
    }

    /// The share of a large screen that the inspector's panels take.
    float inspectorShare(int dpi, const std::string& settings = "") {
        const Desktop desktop({"play", level, "--inspector", "--paused"},
                              {.screen = "2560x1440", .dpi = dpi, .settings = settings});
        desktop.xdotool({"windowmove", desktop.window(), "0", "0", "windowsize", "--sync",
                         desktop.window(), "2560", "1440"});
        eventually([&] { return desktop.pixelsOf(0x000000) < 10'000; });
        return static_cast<float>(desktop.pixelsOf(panelColor)) / (2560 * 1440);
    }

    const std::string leftOfS = "38";
    const std::string rightOfTab = "24";
    ScratchFolder folder;
    std::string level =
        folder.write("level.json", R"({"objects": [)" + onFlatGround +
                                       R"({"type": "Goal", "position": [-3, 1]}]})");
};

TEST_F(RealDesk, TheWasdSetOfFormat1KeepsItsShapeOnAzertyAndOnRussian) {
    const std::string wasd = R"({"settings": 1, "keyboard":
        {"left": "A", "right": "D", "up": "W", "down": "S", "dash": "K", "fire": "J"}})";

    EXPECT_TRUE(walksLeft({.layout = "fr", .settings = wasd}, leftOfS));
    EXPECT_TRUE(walksLeft({.layout = "ru", .settings = wasd}, leftOfS));
}

TEST_F(RealDesk, Format1MeantTheLetterAndFormat2MeansThePlace) {
    const auto leftIsA = [](int format) {
        return fmt::format(R"({{"settings": {}, "keyboard": {{"left": "A"}}}})", format);
    };

    EXPECT_TRUE(walksLeft({.layout = "fr", .settings = leftIsA(1)}, rightOfTab));
    EXPECT_TRUE(walksLeft({.layout = "fr", .settings = leftIsA(2)}, leftOfS));
}

TEST_F(RealDesk, TheInspectorFollowsTheDpiUnlessItsScaleIsSet) {
    const float usual = inspectorShare(96);

    EXPECT_GT(inspectorShare(192), 1.5F * usual);
    EXPECT_NEAR(inspectorShare(192, R"({"settings": 2, "toolScale": 1})"), usual, 0.02);
}

} // namespace
} // namespace cogwick

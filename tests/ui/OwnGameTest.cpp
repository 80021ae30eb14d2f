// A game with its own name, data and campaign. scripts/test-install builds a whole one.

#include "platform/Picture.h"
#include "support/Arcade.h"
#include "support/OurGame.h"
#include "support/Playground.h"
#include "support/Process.h"
#include "ui/screens/TitleScreen.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class OwnGame : public testing::Test {
protected:
    OwnGame() { std::filesystem::create_directories(folder.path("data/levels")); }

    Game game() const {
        const DataFolders data(COGWICK_SOURCE, {folder.path("data")});
        return {"Mine", Catalogue::builtIn(), data, campaignFileIn(data, "campaign.json"),
                folder.path("home")};
    }

    /// Levels 1 to `count`, each finished by standing still.
    void writeCampaign(int count) const {
        std::string names;
        for (int i = 1; i <= count; ++i) {
            names += fmt::format(R"("{}.json",)", i);
            folder.write(
                fmt::format("data/levels/{}.json", i),
                fmt::format(
                    R"({{"name": "Level {}", "objects": [{} {{"type": "Goal", "position": [0, 1]}}]}})",
                    i, onFlatGround));
        }
        folder.write("data/campaign.json", R"({"levels": [)" + names + "]}");
    }

    static std::vector<std::string> labelsIn(Arcade& arcade) {
        std::vector<std::string> labels;
        for (const Menu::Item& item : arcade.menu().page().items) {
            labels.push_back(item.label);
        }
        return labels;
    }

    ScratchFolder folder;
};

TEST_F(OwnGame, ItsFilesComeBeforeCogwicks) {
    const std::string own = folder.write("data/levels/first-light.json", "");

    EXPECT_EQ(game().levelFile("first-light"), own);
    EXPECT_EQ(game().levelFile("tiled/starter.tmx"), COGWICK_SOURCE "/levels/tiled/starter.tmx");
    EXPECT_EQ(game().levelFile("thin-ice"), COGWICK_SOURCE "/levels/thin-ice.json");
    EXPECT_EQ(game().levelFile("missing"), folder.path("data/levels/missing.json"));
    EXPECT_EQ(game().campaignFile, ourGame().campaignFile);
}

TEST_F(OwnGame, ACampaignOfAnyLengthIsPlayedToItsEndingAndListed) {
    for (const int count : {1, 11}) {
        writeCampaign(count);
        std::filesystem::remove_all(folder.path("home"));
        Arcade arcade(game());
        arcade.shell().show<TitleScreen>();
        EXPECT_THAT(labelsIn(arcade), ElementsAre("Start", "Levels", "Editor", "My levels", "Packs",
                                                  "Collision lab", "Options", "Quit"));

        arcade.choose("Start");
        for (int i = 1; i <= count; ++i) {
            arcade.wait(3s);
            arcade.choose(i < count ? "Next level" : "See the ending");
        }
        arcade.wait(4s);
        arcade.choose("Levels");
        arcade.tap(SDLK_LEFT); // Back
        arcade.tap(SDLK_LEFT);
        arcade.tap(SDLK_RETURN);
        arcade.wait(1s);

        EXPECT_EQ(arcade.scene().level().name, fmt::format("Level {}", count));
    }
}

TEST_F(OwnGame, AMissingPictureIsAPlaceholderAndOneWarning) {
    Picture picture(game().data, {40, 40});
    DrawList list;
    list.begin(RectF::around({}, {2, 2}));
    list.add(Sprite{"nowhere", {{}, {2, 2}}});
    list.add(Sprite{"nowhere", {{}, {1, 1}}});

    testing::internal::CaptureStderr();
    picture.renderer().draw(list);

    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "cogwick: warning: " + folder.path("data/assets/nowhere.svg") +
                  " is missing, so a placeholder is shown\n");
}

TEST_F(OwnGame, AFaultInTheCampaignIsNamedAndTheRestIsKept) {
    std::vector<std::string> notices;
    const auto read = [&](const std::string& text) {
        notices.clear();
        folder.write("data/campaign.json", text);
        return readCampaign(game(), [&](const std::string& notice) { notices.push_back(notice); });
    };

    EXPECT_THAT(read(R"({"levels": ["a", [], "b"]})").levels,
                ElementsAre(testing::Field(&Pack::Entry::saveName, "a"),
                            testing::Field(&Pack::Entry::saveName, "b")));
    EXPECT_THAT(notices, ElementsAre(HasSubstr("campaign.json:1:18: error: levels[1]"),
                                     HasSubstr("missing: " + folder.path("data/levels/a.json")),
                                     HasSubstr("b.json")));
    EXPECT_THAT(read(R"({"campaign": 2, "levels": ["a"]})").levels, ElementsAre());
    EXPECT_THAT(notices, ElementsAre(HasSubstr("format 2 is newer")));

    Arcade arcade(game());
    arcade.shell().show<TitleScreen>();
    arcade.wait(1s);
    EXPECT_THAT(labelsIn(arcade),
                ElementsAre("Editor", "My levels", "Packs", "Collision lab", "Options", "Quit"));
}

} // namespace
} // namespace cogwick

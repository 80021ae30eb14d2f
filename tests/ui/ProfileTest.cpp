#include "support/Arcade.h"
#include "ui/Style.h"

#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace cogwick {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Saves : public testing::Test {
protected:
    Profile open(const std::string& home = "") {
        return {folder.path(home),
                [this](std::string message) { notices.push_back(std::move(message)); }};
    }

    ScratchFolder folder;
    std::vector<std::string> notices;
    const Record run{7, 61.25, {{{1, 2}, {1.25F, -2.01F}}}};
};

TEST_F(Saves, EverythingComesBackAtTheNextStart) {
    Settings settings{0.3F, 0.1F, {true, false, 144}, true, false, 0.45F,
                      0.7F, true, Bindings::wasd()};
    settings.bindings.bind(Control::Fire, {Device::Keyboard, 0xE9}); // é
    settings.bindings.bind(Control::Dash, {Device::Gamepad, Button::leftTrigger});
    Profile first = open("new/folder");
    first.setSettings(settings);
    first.addRun("thin-ice", run);
    first.addRun("thin-ice", {.coins = 9});

    const Profile second = open("new/folder");

    EXPECT_EQ(second.settings(), settings);
    EXPECT_EQ(*second.save().recordOf("thin-ice"), (Record{9, run.seconds, run.ghost}));
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(Saves, TwoGamesAtOnceKeepEachOthersProgress) {
    Profile one = open();
    Profile other = open();

    one.addRun("a", run);
    other.addRun("b", run);

    EXPECT_EQ(open().save().finished.size(), 2);
}

TEST_F(Saves, AnyDamagedFileIsSetAsideWholeAndThePlayerIsTold) {
    open().addRun("a", run);
    const std::string whole = readFile(folder.path("save.json"));
    std::vector<std::string> damaged{"[]", R"({"save": 0, "finished": []})", std::string(300, '\0'),
                                     R"({"save": 1, "finished": [{"level": "a", "seconds": -1}]})"};
    for (std::size_t length = 0; length < whole.size() - 1; length += 7) {
        damaged.push_back(whole.substr(0, length));
    }
    for (std::size_t i = 0; i < damaged.size(); ++i) {
        notices.clear();
        folder.write("save.json", damaged[i]);

        Profile profile = open();
        profile.addRun("b", run);

        const std::string aside = fmt::format("save.json.damaged-{}", i + 1);
        EXPECT_THAT(notices, ElementsAre(AllOf(HasSubstr("is damaged (line"), HasSubstr(aside))));
        EXPECT_EQ(readFile(folder.path(aside)), damaged[i]);
        EXPECT_EQ(open().save().finished.size(), 1);
    }
}

TEST_F(Saves, ANewerFileIsSetAsideEvenIfItArrivesWhileTheGameRuns) {
    Profile profile = open();
    const std::string newer = R"({"settings": 2, "musicVolume": {"left": 1}})";
    folder.write("settings.json", newer);

    profile.setSettings({.ghost = false});

    EXPECT_THAT(notices, ElementsAre(HasSubstr("comes from a newer Cogwick")));
    EXPECT_EQ(readFile(folder.path("settings.json.newer-1")), newer);
    EXPECT_FALSE(open().settings().ghost);
}

TEST_F(Saves, SettingsEditedByHandNeedOnlyWhatDiffersButMayNotClash) {
    folder.write("settings.json", "\xEF\xBB\xBF{\"settings\": 1, // mine\r\n\"VSync\": \"false\", "
                                  "\"keyboard\": {\"Jump\": \"x\",},}");
    EXPECT_EQ(open().settings().bindings.label("jump", Device::Keyboard), "X");
    EXPECT_FALSE(open().settings().display.vsync);

    folder.write("settings.json", R"({"settings": 1, "keyboard": {"jump": "F", "fire": "Space"}})");
    EXPECT_EQ(open().settings().bindings.label("fire", Device::Keyboard), "Space");

    for (const auto& [keys, why] : {std::pair(R"("F")", R"("F" is used twice)"),
                                    std::pair(R"("Escape")", R"("Escape" is kept for the menu)"),
                                    std::pair(R"("Spase")", R"(no key or button is named "Spase")"),
                                    std::pair("[]", "a control needs a key")}) {
        notices.clear();
        folder.write("settings.json",
                     fmt::format("{{\"settings\": 1,\n\"keyboard\": {{\"jump\": {}}}}}", keys));
        EXPECT_EQ(open().settings(), Settings{});
        EXPECT_THAT(notices, ElementsAre(HasSubstr(std::string("line 2: ") + why)));
    }
}

TEST_F(Saves, AFullDiskKeepsTheOldFileAndTheProgressInHand) {
    Profile profile = open();
    profile.addRun("a", run);
    const std::string before = readFile(folder.path("save.json"));
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{20, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);

    setrlimit(RLIMIT_FSIZE, &tiny);
    profile.addRun("b", run);
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_THAT(notices, ElementsAre(HasSubstr("Not saved")));
    EXPECT_EQ(readFile(folder.path("save.json")), before);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path("")), {}), 1);
    profile.addRun("c", run);
    EXPECT_EQ(open().save().finished.size(), 3);
}

TEST_F(Saves, AFolderThatCannotBeWrittenGivesAMessageOnScreenAndPlayGoesOn) {
    Arcade game(folder.write("a file", "") + "/home", {640, 360});
    game.shell().show<PlayScreen>(SessionDef{levelOf(onFlatGround)});

    game.shell().changeSettings([](Settings& settings) { settings.gameSpeed = 0.5F; });
    game.wait(1s);

    EXPECT_EQ(game.picture.colorAt(320, 352), style::warningPanel);
    EXPECT_EQ(game.scene().stepCount(), 50);
}

TEST_F(Saves, KillingTheGameWhileItSavesLeavesTheOldFileOrTheNew) {
    const Record large{1, 1000, {std::vector<Vec2>(500, {12.34F, 56.78F})}};
    open().addRun("a", large);
    Random random(1);
    for (int attempt = 0; attempt < 20; ++attempt) {
        const pid_t child = fork();
        if (child == 0) {
            StoredFile file(folder.path(""), "save", SaveGame::format, [](const std::string&) {});
            const std::string text = toText(SaveGame{{{"a", large}, {"b", large}}});
            for (;;) {
                file.store(text);
            }
        }
        std::this_thread::sleep_for(std::chrono::microseconds(5000 + random.below(20'000)));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        const Profile after = open();
        ASSERT_THAT(notices, IsEmpty());
        ASSERT_EQ(*after.save().recordOf("a"), large);
    }
}

TEST_F(Saves, ALinkedFileStaysALink) {
    std::filesystem::create_symlink(folder.write("mine.json", R"({"settings": 1})"),
                                    folder.path("settings.json"));

    open().setSettings({.ghost = false});

    EXPECT_THAT(readFile(folder.path("mine.json")), HasSubstr(R"("ghost": false)"));
}

} // namespace
} // namespace cogwick

#include "io/TextFile.h"
#include "platform/DataFolders.h"
#include "support/Arcade.h"
#include "ui/input/Prompts.h"
#include "view/Style.h"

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

    Settings openWithSettings(const std::string& members) {
        notices.clear();
        folder.write("settings.json", "{\"settings\": 1,\n" + members + "}");
        return open().settings();
    }
    static std::string keyFor(std::string_view control, const Settings& settings) {
        return promptFor(control, settings.bindings, Device::Keyboard);
    }

    ScratchFolder folder;
    std::vector<std::string> notices;
    const Record run{7, {{1, {61.25, {{{1, 2}, {1.25F, -2.01F}}}}}}};
};

TEST_F(Saves, EverythingComesBackAtTheNextStart) {
    Settings settings{0.3F, 0.1F, {true, false, 144}, 1.5F, true, false, 0.45F,
                      0.7F, true, Bindings::wasd()};
    settings.bindings.bind(Control::Fire, Button::key(SDL_SCANCODE_NONUSBACKSLASH));
    settings.bindings.bind(Control::Dash, {Device::Gamepad, Button::leftTrigger});
    Profile first = open("new/folder");
    first.setSettings(settings);
    first.addRun("thin-ice", run);
    first.addRun("thin-ice", {.coins = 9});

    const Profile second = open("new/folder");

    EXPECT_EQ(second.settings(), settings);
    EXPECT_EQ(*second.save().recordOf("thin-ice"), (Record{9, run.fastest}));
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(Saves, TwoGamesAtOnceKeepEachOthersProgress) {
    Profile one = open();
    Profile other = open();

    one.addRun("a", run);
    other.addRun("b", run);

    EXPECT_EQ(open().save().finished.size(), 2);
}

TEST_F(Saves, TwoGamesAtOnceKeepEachOthersSettings) {
    Profile one = open();
    Profile other = open();
    Settings first{.musicVolume = 0.2F};
    first.bindings.bind(Control::Jump, Button::key(SDL_SCANCODE_X));
    Settings second{.ghost = false};
    second.bindings.bind(Control::Fire, Button::key(SDL_SCANCODE_Q));

    one.setSettings(first);
    other.setSettings(second);
    first.gameSpeed = 0.5F;
    one.setSettings(first);

    Settings both = first;
    both.ghost = false;
    both.bindings.bind(Control::Fire, Button::key(SDL_SCANCODE_Q));
    EXPECT_EQ(open().settings(), both);
}

TEST_F(Saves, TwoGamesThatSaveAtTheSameInstantLoseNothing) {
    const auto finishLevels = [this](const std::string& prefix) {
        Profile profile(folder.path(""), [](const std::string& why) { FAIL() << why; });
        for (int i = 0; i < 20; ++i) {
            profile.addRun(prefix + std::to_string(i), run);
            const std::string saved = readFileBytes(folder.path("save.json"));
            EXPECT_THAT(saved, HasSubstr(fmt::format("\"{}{}\"", prefix, i)));
        }
    };

    std::thread other(finishLevels, "a");
    finishLevels("b");
    other.join();

    EXPECT_EQ(open().save().finished.size(), 40);
}

TEST_F(Saves, AFaultInOneLevelsRecordCostsOnlyThatValue) {
    folder.write("save.json", R"({"save": 1, "finished": [
        {"level": "a", "coins": 3, "seconds": -1}, 7, {"level": "b", "seconds": 9}]})");

    const SaveGame save = open().save();

    EXPECT_EQ(save, (SaveGame{{{"a", {.coins = 3}}, {"b", {.fastest = {{1, {9}}}}}}}));
    EXPECT_THAT(notices, ElementsAre(HasSubstr("save.json, line 2: finished[0].seconds: "),
                                     HasSubstr("finished[1]: ")));
}

TEST_F(Saves, AFileOfNoUseIsSetAsideWholeAndThePlayerIsTold) {
    open().addRun("a", run);
    const std::string whole = readFile(folder.path("save.json"));
    std::vector<std::string> damaged{"[]", std::string(300, '\0')};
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
    const std::string newer = R"({"settings": 3, "musicVolume": {"left": 1}})";
    folder.write("settings.json", newer);

    profile.setSettings({.ghost = false});

    EXPECT_THAT(notices, ElementsAre(HasSubstr("comes from a newer Cogwick")));
    EXPECT_EQ(readFile(folder.path("settings.json.newer-1")), newer);
    EXPECT_FALSE(open().settings().ghost);
}

TEST_F(Saves, SettingsEditedByHandNeedOnlyWhatDiffers) {
    folder.write("settings.json", "\xEF\xBB\xBF{\"settings\": 1, // mine\r\n\"VSync\": \"false\", "
                                  "\"keyboard\": {\"Jump\": \"x\",},}");
    EXPECT_EQ(promptFor("jump", open().settings().bindings, Device::Keyboard), "X");
    EXPECT_FALSE(open().settings().display.vsync);

    folder.write("settings.json", R"({"settings": 1, "keyboard": {"jump": "F", "fire": "Space"}})");
    EXPECT_EQ(promptFor("fire", open().settings().bindings, Device::Keyboard), "Space");
}

TEST_F(Saves, AKeyThatADefaultHadIsTakenFromIt) {
    const Settings oneOfThree =
        openWithSettings(R"("musicVolume": 0.2, "keyboard": {"jump": ["Z"]})");
    EXPECT_EQ(oneOfThree.musicVolume, 0.2F);
    EXPECT_EQ(keyFor("jump", oneOfThree), "Z");
    EXPECT_EQ(keyFor("run", oneOfThree), "Shift");
    EXPECT_THAT(notices, IsEmpty());

    for (const char* dash : {"", R"("dash": ["D"],)"}) {
        const Settings itsLast = openWithSettings(
            fmt::format(R"("keyboard": {{{} "left": ["A"], "right": ["D"]}})", dash));
        EXPECT_EQ(keyFor("left", itsLast), "A");
        EXPECT_EQ(keyFor("right", itsLast), "D");
        EXPECT_EQ(keyFor("dash", itsLast), "K");
        EXPECT_THAT(notices, ElementsAre(HasSubstr(R"(dash has lost "D" to another control)")));
    }
    const Settings pad = openWithSettings(R"("gamepad": {"jump": "b"})");
    EXPECT_EQ(promptFor("fire", pad.bindings, Device::Gamepad), "A");
}

TEST_F(Saves, AFileFromBeforeGrabKeepsItsKeysAndGetsNoNotice) {
    const Settings old = openWithSettings(R"("keyboard": {"down": "S"}, "gamepad": {"fire": "y"})");

    EXPECT_EQ(keyFor("down", old), "S");
    EXPECT_EQ(keyFor("grab", old), "L");
    EXPECT_EQ(promptFor("fire", old.bindings, Device::Gamepad), "Y");
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(Saves, ABadSettingIsNamedAndLeftAtItsDefaultAndTheRestIsKept) {
    for (const auto& [fault, why] : std::initializer_list<std::pair<std::string, std::string>>{
             {R"("musicVolume": 80)", "musicVolume: must be"},
             {R"("musicVolume": .5)", ""},
             {R"("musicVolume": 50%)", ""},
             {R"("musicVolum": 0.5)", R"(did you mean "musicVolume")"},
             {R"("keyboard": 3)", "keyboard: "},
             {R"("keyboard": {"jump": "Escape"})", R"("Escape" is kept for the menu)"},
             {R"("keyboard": {"jump": ["Spase"]})", "keyboard.jump[0]: no key or button is named"},
             {R"("keyboard": {"jump": ["Space", "space"]})", R"("Space" is used twice)"},
             {R"("keyboard": {"jump": X})", ""},
             {R"("keyboard": {"jump": []})", "a control needs a key"}}) {
        const Settings settings =
            openWithSettings(R"("ghost": false, )" + fault + R"(, "gameSpeed": 0.5)");

        EXPECT_EQ(settings, (Settings{.ghost = false, .gameSpeed = 0.5F})) << fault;
        EXPECT_THAT(notices,
                    ElementsAre(AllOf(HasSubstr("settings.json, line 2: "), HasSubstr(why))));
        EXPECT_THAT(readFile(folder.path("settings.json")), HasSubstr(fault));
    }
}

TEST_F(Saves, ACommaMissingAtTheEndOfALineIsNamedAndCostsNothing) {
    const Settings settings = openWithSettings("\"ghost\": false\n\"gameSpeed\": 0.5");

    EXPECT_EQ(settings, (Settings{.ghost = false, .gameSpeed = 0.5F}));
    EXPECT_THAT(notices, ElementsAre(HasSubstr("a comma is missing")));
}

TEST_F(Saves, AFaultySettingsFileIsCopiedBeforeItIsWrittenAgain) {
    const std::string typed = R"({"settings":1,"musicVolume":80,"keyboard":{"jump":["X"]}})";
    folder.write("settings.json", typed);
    Profile profile = open();
    Settings changed = profile.settings();
    changed.ghost = false;

    profile.setSettings(changed);

    EXPECT_EQ(readFile(folder.path("settings.json.backup")), typed);
    EXPECT_EQ(open().settings(), changed);
    EXPECT_EQ(keyFor("jump", changed), "X");
    EXPECT_THAT(notices, ElementsAre(HasSubstr("musicVolume"), HasSubstr("settings.json.backup")));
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
    const Record large{1, {{1, {1000, {std::vector<Vec2>(500, {12.34F, 56.78F})}}}}};
    open().addRun("a", large);
    Random random(1);
    for (int attempt = 0; attempt < 20; ++attempt) {
        const pid_t child = fork();
        if (child == 0) {
            const std::string text = toText(SaveGame{{{"a", large}, {"b", large}}});
            for (;;) {
                writeFileSafely(folder.path("save.json"), text);
            }
        }
        std::this_thread::sleep_for(std::chrono::microseconds(5000 + random.below(20'000)));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        const Profile after = open();
        ASSERT_THAT(notices, IsEmpty());
        ASSERT_EQ(*after.save().recordOf("a"), large);
        ASSERT_EQ(std::distance(std::filesystem::directory_iterator(folder.path("")), {}), 1);
    }
}

TEST_F(Saves, ALinkedFileStaysALink) {
    std::filesystem::create_symlink(folder.write("mine.json", R"({"settings": 1})"),
                                    folder.path("settings.json"));

    open().setSettings({.ghost = false});

    EXPECT_THAT(readFile(folder.path("mine.json")), HasSubstr(R"("ghost": false)"));
}

/// Sets an environment variable while it lives.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const char* value) : _name(name) {
        if (const char* old = std::getenv(name)) {
            _old = old;
        }
        setenv(name, value, 1);
    }
    ~ScopedVariable() { _old ? setenv(_name, _old->c_str(), 1) : unsetenv(_name); }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    const char* _name;
    std::optional<std::string> _old;
};

TEST(UserFolder, PassesOverVariablesThatAreEmptyOrRelative) {
    const auto folderWith = [](const char* own, const char* data, const char* home) {
        const std::array<ScopedVariable, 3> variables{
            {{"COGWICK_HOME", own}, {"XDG_DATA_HOME", data}, {"HOME", home}}};
        return userFolderFor("cogwick").string();
    };

    EXPECT_EQ(folderWith("mine", "/data", "/me"), "mine");
    EXPECT_EQ(folderWith("", "/data", "/me"), "/data/cogwick");
    EXPECT_EQ(folderWith("", "", "/me"), "/me/.local/share/cogwick");
    EXPECT_EQ(folderWith("", "data", "/me"), "/me/.local/share/cogwick");
    EXPECT_EQ(folderWith("", "", ""), "");
}

} // namespace
} // namespace cogwick

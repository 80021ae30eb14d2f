// Files as format 1 stored them. They are never edited: every later release must open them whole.

#include "cogwick/replay/InputScript.h"
#include "level/Artwork.h"
#include "replay/Replayer.h"
#include "replay/RouteDriver.h"
#include "support/Playground.h"
#include "support/Process.h"
#include "ui/input/Prompts.h"
#include "ui/save/Profile.h"

namespace cogwick {
namespace {

const std::string fixtures = COGWICK_SOURCE "/tests/fixtures/format-1/";

TEST(Format1, ALevelOpensWhole) {
    const ReadResult result =
        readLevelFile(fixtures + "level.json", Catalogue::builtIn().schemas());
    ASSERT_EQ(problemsIn(result), "");
    Playground game{result.level};

    EXPECT_EQ(result.level->name, "Format 1");
    EXPECT_EQ(result.level->objects.size(), 16);
    EXPECT_EQ(result.level->bounds.max, (Vec2{60, 20}));
    EXPECT_EQ(game.scene.gravity(), (Vec2{0, -20}));
    EXPECT_EQ(game.player().tuning().jumpHeight, 3);
    EXPECT_NEAR(game.object("crate").mass(), 4, 1e-4);
    EXPECT_NEAR(game.scene.raycast({-1, 5}, {0, -1}, 9, obstacles).value().point.y, 0.5,
                0.02); // The sloping tile.
    EXPECT_FALSE(followRoute(game.scene, "").failure);
    EXPECT_EQ(game.scene.progress().coins.size(), 1);
}

TEST(Format1, ARecordingOpensWholeAndPlaysAsItDid) {
    const RecordingResult result =
        readRecordingFile(fixtures + "recording.json", Catalogue::builtIn().schemas());
    Playground game{result.level};
    const Replayer replayer(game.scene, result.recording.value());

    game.waitUntil([&] { return replayer.atEnd(); });

    EXPECT_EQ(game.scene.stepCount(), 116);
    EXPECT_EQ(game.scene.progress().coins.size(), 1);
    EXPECT_EQ(game.all("Box").size(), 1);
    EXPECT_EQ(game.count(GameEvent::Kind::Fired), 1);
    if (result.recording->backend == backendVersion()) {
        EXPECT_EQ(replayer.divergence(), "");
    }
}

TEST(Format1, AnInputScriptOpensWhole) {
    InputScript script = InputScript::fromFile(fixtures + "script.txt");

    EXPECT_TRUE(script.errors().empty());
    EXPECT_EQ(script.length(), 50);
    EXPECT_TRUE(script.inputFor(26).pressed.has(Action::Jump));
}

TEST(Format1, ASaveAndSettingsOpenWhole) {
    const ScratchFolder home;
    for (const char* name : {"save.json", "settings.json"}) {
        home.write(name, readFile(fixtures + name));
    }
    const Profile profile(home.path(""),
                          [](const std::string& message) { ADD_FAILURE() << message; });
    const Settings& settings = profile.settings();

    const TimedRun fastest{41.25, {{{2, 0.8F}, {2.25F, 0.8F}, {2.5F, 1.25F}}}};
    EXPECT_EQ(profile.save(),
              (SaveGame{.finished = {{"first-light", {17, {{1, fastest}}}}, {"tipping-point", {3}}},
                        .opened = {"tipping-point", "windmill-hill"}}));
    EXPECT_EQ(settings, (Settings{0.25F,
                                  0.5F,
                                  {true, false, 120},
                                  0,
                                  true,
                                  false,
                                  0.45F,
                                  0.75F,
                                  true,
                                  settings.bindings}));
    EXPECT_EQ(promptFor("jump", settings.bindings, Device::Keyboard), "J");
    EXPECT_EQ(promptFor("up", settings.bindings, Device::Keyboard), "I");
    EXPECT_NE(promptFor("dash", settings.bindings, Device::Gamepad),
              promptFor("dash", Bindings::arrows(), Device::Gamepad));
}

} // namespace
} // namespace cogwick

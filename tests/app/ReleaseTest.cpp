// Files that release 0.1.0 wrote, which are never edited. scripts/test-install builds the program
// that lies beside them.

#include "replay/Recording.h"
#include "support/Playground.h"
#include "support/Process.h"
#include "ui/input/Prompts.h"
#include "ui/save/Profile.h"

#include <nlohmann/json.hpp>

namespace cogwick {
namespace {

const std::string released = COGWICK_SOURCE "/tests/fixtures/release-0.1.0/";

TEST(Release010, ItsSaveAndSettingsOpenWithNoWarning) {
    const ScratchFolder home;
    for (const char* name : {"save.json", "settings.json"}) {
        home.write(name, readFile(released + name));
    }

    const Profile profile(home.path(""),
                          [](const std::string& message) { ADD_FAILURE() << message; });

    const Record* record = profile.save().recordOf("first-light");
    ASSERT_NE(record, nullptr);
    EXPECT_EQ(record->coins, 21);
    EXPECT_EQ(record->secondsIn(1), 24.48);
    EXPECT_NE(record->fastest.at(1).ghost, Ghost{});
    EXPECT_EQ(profile.settings().musicVolume, 0.4F);
    EXPECT_EQ(promptFor("jump", profile.settings().bindings, Device::Keyboard), "X");
}

TEST(Release010, ItsLevelChecksAndVerifies) {
    const Outcome checked = runCogwick({"check", released + "level.json"});
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(checked.err, "");
    EXPECT_THAT(runCogwick({"verify", released + "level.json"}).out,
                testing::EndsWith("3 of 3 coins\n"));
}

TEST(Release010, ItsRecordingOfThisBackEndReplaysWithEqualHashes) {
    const bool isOld = backendVersion().starts_with("2.4");
    const Outcome outcome = runCogwick(
        {"replay", "--headless", released + (isOld ? "level-box2d24.rec" : "level-box2d31.rec")});

    EXPECT_EQ(outcome.status, 0) << outcome.err;
    const auto summary = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(summary["steps"], 1029);
    EXPECT_EQ(summary["outcome"], "finished");
    EXPECT_EQ(summary["coins"], 3);
}

TEST(Release010, ItsRecordingsOfBothBackEndsOpen) {
    for (const char* name : {"level-box2d24.rec", "level-box2d31.rec"}) {
        const RecordingResult result =
            readRecordingFile(released + name, Catalogue::builtIn().schemas());
        ASSERT_TRUE(result.recording) << name;
        EXPECT_EQ(result.level->name, "Fixture hill");
    }
}

} // namespace
} // namespace cogwick

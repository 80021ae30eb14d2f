#include "io/FileDraft.h"
#include "io/FileLock.h"
#include "io/TextFile.h"
#include "support/TiledFolder.h"

#include <sys/stat.h>

#include <csignal>
#include <thread>

namespace cogwick {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Outputs : public TiledFolder {
protected:
    using Command = std::vector<std::string>;

    static std::vector<Command> commandsThatWrite(const std::string& in, const std::string& out) {
        return {{"render", in, out},
                {"run", in, "--trace", out},
                {"run", in, "--record", out},
                {"run", in, "--screenshot", out},
                {"play", in, "--record", out}};
    }

    static void expectRefused(const Command& command, const std::string& why) {
        const std::string& output = command.back();
        const bool existed = std::filesystem::exists(output);
        const std::string before = existed ? readFile(output) : "";

        const Outcome outcome = runCogwick(command);

        SCOPED_TRACE(testing::PrintToString(command));
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, AllOf(HasSubstr(output + ": error: won't"), HasSubstr(why)));
        ASSERT_EQ(std::filesystem::exists(output), existed);
        EXPECT_EQ(existed ? readFile(output) : "", before);
    }

    std::vector<std::string> namesIn(const std::string& subfolder) const {
        std::vector<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path(subfolder))) {
            names.push_back(entry.path().filename().string());
        }
        std::ranges::sort(names);
        return names;
    }

    const std::string levelText = R"({"objects": [)" + onFlatGround + "]}";
    const std::string level = folder.write("a.json", levelText);
};

TEST_F(Outputs, NeverReplaceAFileThatAMapRefersToUsedOrNot) {
    folder.write("tiles.tsx", tileset("", ""));
    folder.write("unused.png", readFile(folder.path("sheet.png")));
    folder.write("hero.tx", R"(<template><object name="player"/></template>)");
    const std::string tmx = folder.write("map.tmx", map(R"(
        <tileset firstgid="1" source="tiles.tsx"/>
        <tileset firstgid="9"><tile id="0"><image source="unused.png"/></tile></tileset>
        <imagelayer visible="0"><image source="missing.png"/></imagelayer>
        <objectgroup><object template="hero.tx" x="8" y="8"/></objectgroup>)" +
                                                        layer(R"(name="ground")", {"", "", "11"})));
    std::filesystem::create_hard_link(folder.path("sheet.png"), folder.path("hard.png"));
    std::filesystem::create_symlink("sheet.png", folder.path("soft.png"));
    std::filesystem::create_symlink("missing.png", folder.path("dangling.png"));
    std::filesystem::create_directory_symlink(".", folder.path("here"));

    for (const Command& command : commandsThatWrite(tmx, folder.path("sheet.png"))) {
        expectRefused(command, "an input");
    }
    for (const char* name : {"map.tmx", "tiles.tsx", "hero.tx", "unused.png", "missing.png",
                             "hard.png", "soft.png", "dangling.png", "here/./missing.png"}) {
        expectRefused({"render", tmx, folder.path(name)}, "an input");
        expectRefused({"convert", tmx, folder.path(name)}, "an input");
    }
}

TEST_F(Outputs, NeverReplaceAnotherLevelEvenAFaultyOne) {
    for (const Command& command : commandsThatWrite(level, folder.write("b.json", levelText))) {
        expectRefused(command, "it is a level");
    }
    std::string utf16 = "\xFF\xFE";
    for (const char symbol : levelText) {
        utf16 += {symbol, '\0'};
    }
    for (const std::string& text : std::vector<std::string>{
             levelText.substr(0, 20), utf16, "{ “objects”: [ {“type”:“Player”} ] }",
             "// mine\n{'Objects' : [", map(""), map("").substr(0, 30),
             R"({"objets": [{"type": "Box", "position": [1, 2]}]})",
             R"({"tilewidth": 16, "layers": []})", R"({"categories": [], "core_version": "1"})"}) {
        expectRefused({"render", level, folder.write("b.png", text)}, "it is a level");
    }
}

TEST_F(Outputs, NeverReplaceASaveOrSettings) {
    for (const char* name : {"save.json", "settings.json"}) {
        const std::string text =
            readFile(COGWICK_SOURCE "/tests/fixtures/format-1/" + std::string(name));
        expectRefused({"run", level, "--trace", folder.write(name, text)}, "it is a save");
    }
}

TEST_F(Outputs, NeverReplaceAnotherMapsTilesetOrTemplate) {
    for (const std::string& text : std::vector<std::string>{
             tileset(), "<template><object/></template>", R"({"name": "a", "tilewidth": 16})",
             R"({"object": {}, "type": "template"})"}) {
        expectRefused({"run", level, "--trace", folder.write("other", text)}, "Tiled tileset");
        expectRefused({"convert", level, folder.path("other")}, "Tiled tileset");
    }
}

TEST_F(Outputs, ReplaceEarlierOutputsOfAnyKindInSilence) {
    const std::string out = folder.write("out", "some notes");
    for (const char* option : {"--record", "--record", "--trace", "--trace", "--screenshot",
                               "--screenshot", "--record"}) {
        const Outcome outcome = runCogwick({"run", level, "--steps", "3", option, out});
        EXPECT_EQ(outcome.status, 0) << option;
        EXPECT_EQ(outcome.err, "");
    }
    EXPECT_THAT(readFile(out), StartsWith(R"({"recording")"));
}

TEST_F(Outputs, OneThatFailsLeavesTheOthersAsTheyWere) {
    const std::string trace = folder.write("trace", "earlier");
    for (const std::string& bad : {folder.write("b.json", levelText), folder.path("no/folder"),
                                   folder.path("./trace"), std::string("/dev/full")}) {
        EXPECT_EQ(runCogwick({"run", level, "--trace", trace, "--record", folder.path("new"),
                              "--screenshot", bad})
                      .status,
                  1);
        EXPECT_EQ(readFile(trace), "earlier");
        EXPECT_THAT(namesIn(""), ElementsAre("a.json", "b.json", "sheet.png", "trace"));
    }
}

TEST_F(Outputs, AKilledRunLeavesTheEarlierOnesAndNothingElse) {
    const std::string recording = folder.write("run.rec", "earlier");
    const std::string picture = folder.write("run.png", "earlier");
    Process run({COGWICK_PROGRAM, "run", level, "--steps", "1000000000", "--trace", "/dev/stdout",
                 "--record", recording, "--screenshot", picture});
    while (run.outputSoFar().empty()) {
        std::this_thread::sleep_for(10ms);
    }

    run.signal(SIGKILL);
    run.finish();

    EXPECT_EQ(readFile(recording), "earlier");
    EXPECT_EQ(readFile(picture), "earlier");
    EXPECT_THAT(namesIn(""), ElementsAre("a.json", "run.png", "run.rec", "sheet.png"));
}

TEST_F(Outputs, StreamsAreWrittenAndNeverRead) {
    const std::string pipe = folder.path("pipe");
    mkfifo(pipe.c_str(), 0600);
    Process reader({"cat", pipe});

    const Outcome outcome = runCogwick({"run", level, "--steps", "2", "--trace", "/dev/stdout",
                                        "--record", pipe, "--screenshot", "/dev/null"});

    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, AllOf(StartsWith(R"({"step":1,)"), HasSubstr("\n{\"steps\":2,")));
    EXPECT_THAT(reader.finish().out,
                AllOf(StartsWith(R"({"recording")"), HasSubstr("\"steps\":2")));
}

TEST_F(Outputs, ADraftHasNoNameUntilItIsCommitted) {
    FileDraft draft(level);
    draft.write("new");
    draft.flush();
    EXPECT_EQ(readFile(level), levelText);
    EXPECT_THAT(namesIn(""), ElementsAre("a.json", "sheet.png"));

    draft.commit();

    EXPECT_EQ(readFile(level), "new");
    EXPECT_THAT(namesIn(""), ElementsAre("a.json", "sheet.png"));
}

TEST_F(Outputs, ASaveClearsAwayAbandonedDraftsButNotOneInUse) {
    folder.write(".cogwick-0000dead.tmp", "");
    const FileLock inUse(folder.write(".cogwick-00001234.tmp", ""));

    writeFileSafely(level, "new");

    EXPECT_THAT(namesIn(""), ElementsAre(".cogwick-00001234.tmp", "a.json", "sheet.png"));
}

} // namespace
} // namespace cogwick

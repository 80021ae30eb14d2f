#include "solve/Puzzles.h"
#include "support/Process.h"

#include <csignal>

namespace cogwick {
namespace {

using testing::HasSubstr;
using testing::Not;

class SolveCommand : public testing::Test {
protected:
    std::string level(const std::string& objects, std::string_view more = "") const {
        return folder.write("level.json", puzzles::levelText(objects, more));
    }

    ScratchFolder folder;
    std::string output = folder.path("solved.json");
    std::string picture = folder.path("picture.png");
    std::string walledOff = puzzles::hall + puzzles::doorway +
                            R"({"type": "Block", "position": [22, 1.5], "size": [1, 3]},)";
};

TEST_F(SolveCommand, ReplacesAnyRouteWithOneThatVerifies) {
    const std::string file = level(puzzles::pit, R"(, "route": [{"do": "go", "x": -99}])");

    const Outcome solved = runCogwick({"solve", file, "--output", output});

    EXPECT_EQ(solved.status, 0) << solved.err;
    EXPECT_THAT(solved.out, HasSubstr(": found in "));
    EXPECT_EQ(runCogwick({"verify", output}).status, 0);
    EXPECT_EQ(runCogwick({"solve", file, "--output", file}).status, 1) << "no command loses a file";
}

TEST_F(SolveCommand, SaysNotFoundAndDrawsWhereItWas) {
    const std::string file = level(walledOff);
    ASSERT_EQ(runCogwick({"render", file, folder.path("plain.png")}).status, 0);

    const Outcome outcome =
        runCogwick({"solve", file, "--seconds", "2", "--output", output, "--picture", picture});

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("not found"), HasSubstr("m from the goal")));
    EXPECT_FALSE(std::filesystem::exists(output));
    EXPECT_THAT(readFile(picture),
                AllOf(HasSubstr("PNG"), testing::Ne(readFile(folder.path("plain.png")))));
}

TEST_F(SolveCommand, StopsOnCtrlCWithWhatItHas) {
    Process process({"sh", "-c", R"(exec "$0" solve "$1" --seconds 9999 --picture "$2" 2>&1)",
                     COGWICK_PROGRAM, level(walledOff), picture});
    while (process.outputSoFar().find("searching") == std::string::npos) {
        std::this_thread::sleep_for(50ms);
    }

    process.signal(SIGINT);

    const Outcome outcome = process.finish();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("not found"));
    EXPECT_TRUE(std::filesystem::exists(picture));
}

TEST_F(SolveCommand, NamesTheLampThatStrandsAndTheCoinThatIsWalledIn) {
    if (COGWICK_SANITIZED) {
        GTEST_SKIP() << "too slow under the sanitizers";
    }
    const std::string file =
        level(puzzles::pit + R"({"type": "Checkpoint", "name": "sound", "position": [16, 1]},
        {"type": "Terrain", "points": [[70, 0], [76, 0]]}, {"type": "Checkpoint", "name": "island", "position": [73, 1]},
        {"type": "Coin", "name": "behind", "position": [-4, 3]}, {"type": "Coin", "name": "sky", "position": [4, 15]})");

    const Outcome outcome =
        runCogwick({"solve", file, "--coins", "--checkpoints", "--seconds", "12"});

    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out,
                HasSubstr("never reached: sky (Coin) at (4.0, 15.0)\nreached 1 of 2 coins"));
    EXPECT_THAT(outcome.out, HasSubstr("sound (Checkpoint) at (16.0, 1.0): ok"));
    EXPECT_THAT(outcome.out,
                HasSubstr("island (Checkpoint) at (73.0, 1.0): a way on was not found"));
}

TEST_F(SolveCommand, MakesARouteFromARecording) {
    const std::string file = level(puzzles::pit);
    const std::string recording = folder.path("run.rec");
    const std::string keys =
        folder.write("keys.txt", "75 right run\n70 right run jump\n200 right run\n");
    ASSERT_THAT(runCogwick({"run", file, "--input", keys, "--record", recording}).out,
                HasSubstr("finished"));

    const Outcome outcome = runCogwick({"solve", file, "--from", recording, "--output", output});

    EXPECT_THAT(outcome.out, Not(HasSubstr("doesn't reach")));
    EXPECT_EQ(runCogwick({"verify", output}).status, 0);
}

} // namespace
} // namespace cogwick

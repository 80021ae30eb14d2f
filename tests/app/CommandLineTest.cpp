#include "support/Playground.h"
#include "support/Process.h"

#include <nlohmann/json.hpp>

namespace cogwick {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class CommandLine : public testing::Test {
protected:
    static json summary(const std::vector<std::string>& arguments) {
        const Outcome outcome = runCogwick(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 1);
        return json::parse(outcome.out);
    }

    ScratchFolder folder;
    std::string level = folder.write("my level.json", R"({"objects": [)" + onFlatGround + R"(
        {"type": "Box", "name": "a \"crate\"", "position": [-5, 3], "angle": 90},
        {"type": "Coin", "position": [3, 1]}, {"type": "Goal", "position": [12, 1]}]})");
};

TEST_F(CommandLine, RunStopsAtTheScriptsEndOrAtNOrAtTheGoal) {
    const std::string script = folder.write("walk.txt", "100 right\r\n20\r\n");

    EXPECT_EQ(summary({"run", level})["steps"], 100);
    EXPECT_EQ(summary({"run", level, "--steps", "0"})["steps"], 0);
    const json walked = summary({"run", level, "--input", script});
    EXPECT_EQ(walked["steps"], 120);
    EXPECT_EQ(walked["outcome"], "running");
    EXPECT_EQ(walked["coins"], 1);
    EXPECT_EQ(walked["backend"], backendVersion());
    EXPECT_EQ(walked["player"]["grounded"], true);
    EXPECT_NEAR(walked["player"]["x"].get<double>(), 6, 0.1);

    const json finished =
        summary({"run", level, "--input", folder.write("far.txt", "900 right"), "--fps", "0.5"});
    EXPECT_EQ(finished["outcome"], "finished");
    EXPECT_LT(finished["steps"], 190);
}

TEST_F(CommandLine, TheFrameRateAndTheOutputsNeverChangeTheSummary) {
    const std::string script = folder.write("hop.txt", "20 right\n30 jump fire\n51 left dash");
    const json expected = summary({"run", level, "--input", script});

    for (const char* rate : {"30", "60", "144", "1000"}) {
        EXPECT_EQ(summary({"run", level, "--input", script, "--fps", rate}), expected);
    }
    EXPECT_EQ(summary({"run", level, "--input", script, "--trace", folder.path("t"), "--colliders",
                       "--screenshot", folder.path("s.png")}),
              expected);
    EXPECT_THAT(readFile(folder.path("s.png")), testing::StartsWith("\x89PNG"));
}

TEST_F(CommandLine, TheTraceHasALinePerStep) {
    summary({"run", level, "--steps", "80", "--trace", folder.path("trace")});

    std::istringstream trace(readFile(folder.path("trace")));
    std::vector<json> lines;
    std::vector<json> events;
    for (std::string line; std::getline(trace, line);) {
        const json& parsed = lines.emplace_back(json::parse(line));
        events.insert(events.end(), parsed["events"].begin(), parsed["events"].end());
    }
    ASSERT_EQ(lines.size(), 80);
    EXPECT_EQ(lines[0]["step"], 1);
    EXPECT_NEAR(lines[0]["named"]["a \"crate\""]["angle"].get<double>(), 90, 1e-3);
    EXPECT_NEAR(lines[9]["named"]["a \"crate\""]["vy"].get<double>(), -2.4, 1e-3);
    EXPECT_THAT(
        events,
        testing::Contains(json::parse(
            R"({"kind": "contact", "begin": true, "self": "Player", "other": "Terrain", "normal": [0, -1]})")));
}

TEST_F(CommandLine, CheckReportsEachFileAndFailsIfAnyIsBad) {
    const std::string bad = folder.write("bad.json", "{}");
    const std::string odd =
        folder.write("odd.json", R"({"nmae": "", "objects": [)" + playerAtOrigin + "]}");

    EXPECT_EQ(runCogwick({"check", level, odd, "first-light"}).status, 0);
    const Outcome outcome = runCogwick({"check", bad, level});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.err, bad + ":1:1: error: \"objects\" is missing\n");
    EXPECT_EQ(outcome.out, level + ": ok\n");
}

TEST_F(CommandLine, BadUsageExitsWithTwo) {
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{"frobnicate"},
                                               {"run"},
                                               {"check"},
                                               {"run", level, "--steps", "-1"},
                                               {"run", level, "--fps", "0"},
                                               {"run", level, "--fps", "nan"}}) {
        EXPECT_EQ(runCogwick(arguments).status, 2) << arguments.back();
    }
}

TEST_F(CommandLine, AnOutputThatCannotOrMustNotBeWrittenIsAnError) {
    const std::string before = readFile(level);
    for (const char* option : {"--trace", "--screenshot"}) {
        for (const std::string& path :
             {folder.path("no/such/folder"), std::string("/dev/full"), level}) {
            const Outcome outcome = runCogwick({"run", level, option, path});
            EXPECT_EQ(outcome.status, 1);
            EXPECT_THAT(outcome.err, HasSubstr(path + ": error: "));
        }
    }
    EXPECT_EQ(readFile(level), before);
}

TEST_F(CommandLine, PlayWithNoDisplaySaysSoAndExits) {
    const Outcome outcome = runCogwick({"play", level});

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("no display"));
}

TEST_F(CommandLine, VersionNamesTheBackEnd) {
    EXPECT_THAT(runCogwick({"--version"}).out,
                HasSubstr(fmt::format("Box2D {}", backendVersion())));
}

TEST_F(CommandLine, RenderDrawsTheWholeLevelAndVerifyFailsWithoutARoute) {
    const std::string picture = folder.path("level.png");

    EXPECT_EQ(runCogwick({"render", "first-light", picture, "--colliders", "--route"}).status, 0);

    const Vec2 size = shippedLevel("first-light")->bounds.size();
    EXPECT_NEAR(std::stod(Process({"identify", "-format", "%[fx:w/h]", picture}).finish().out),
                size.x / size.y, 0.02);
    EXPECT_EQ(runCogwick({"render", level, level}).status, 1);
    const Outcome outcome = runCogwick({"verify", level, "first-light"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("my level.json: error: has no usable \"route\""));
    EXPECT_THAT(outcome.out, HasSubstr("first-light: ok"));
    EXPECT_EQ(summary({"run", "first-light", "--route"})["outcome"], "finished");
}

TEST_F(CommandLine, TheSampleScriptFinishesTheFirstLevel) {
    const json demo =
        summary({"run", "first-light", "--input", COGWICK_SOURCE "/levels/first-light.demo.txt"});

    EXPECT_EQ(demo["outcome"], "finished");
    EXPECT_EQ(demo["deaths"], 0);
}

TEST(Convert, KeepsWhatItReplaces) {
    const ScratchFolder folder;
    const std::string output = folder.write("mine.json", "my work");

    EXPECT_THAT(runCogwick({"convert", "one-tick", output}).err,
                HasSubstr("kept in mine.json.backup"));
    EXPECT_EQ(runCogwick({"convert", "one-tick", output}).err, "");

    EXPECT_EQ(readFile(output + ".backup"), "my work");
}

} // namespace
} // namespace cogwick

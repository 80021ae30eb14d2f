#include "support/Playground.h"
#include "support/Process.h"

#include <sys/stat.h>

namespace cogwick {
namespace {

using testing::HasSubstr;

const std::string tidy =
    R"({"format": 1, "name": "Café // one", "scene": {"theme": "meadow", "sleep": false},
"objects": [
{"type": "Player", "position": [2, 1]},
{"type": "Terrain", "points": [[0, 0], [20, 0]], "material": "ice"},
{"type": "Box", "name": "a,]", "position": [8, 2.5], "size": [1, 2]}
]}
)";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string latin1() {
    return replaced(tidy, "é", "\xE9");
}

std::string utf16(bool bigEndian) {
    std::string wide;
    for (const char byte : latin1()) {
        wide += bigEndian ? std::string{'\0', byte} : std::string{byte, '\0'};
    }
    return wide;
}

std::uint64_t hashAfterASecond(const ReadResult& result) {
    Playground game{result.level};
    game.hold(Action::Right);
    game.wait(1s);
    return game.scene.stateHash();
}

std::string problemsWith(const std::string& objects) {
    return problemsIn(readText(R"({"objects": [)" + playerAtOrigin + "\n" + objects + "]}"));
}

TEST(LevelReader, ReadsFilesAsPeopleSaveThem) {
    const std::uint64_t expected = hashAfterASecond(readText(tidy));
    const std::map<std::string, std::string> variants{
        {"byte-order mark", "\xEF\xBB\xBF" + tidy},
        {"UTF-16 LE", "\xFF\xFE" + utf16(false)},
        {"UTF-16 BE", "\xFE\xFF" + utf16(true)},
        {"UTF-16 with no mark", utf16(false)},
        {"Windows-1252", latin1()},
        {"CRLF", replaced(tidy, "\n", "\r\n")},
        {"CR and comments", replaced(tidy, "\n", " // it's \"fine\", é\r")},
        {"block comments", replaced(tidy, ": ", ": /* ,] */ ")},
        {"trailing commas",
         replaced(replaced(tidy, "]}\n]}", "],},\n], /* end */ }"), "[2, 1]", "[2, 1,]")},
        {"numbers in quotes",
         replaced(replaced(tidy, "[8, 2.5]", R"(["+8", " 2.5 "])"), "false", R"("FALSE")")},
        {"pairs as objects", replaced(replaced(tidy, "[20, 0]", R"({"Y": 0, "x": 20})"), "[1, 2]",
                                      R"({"width": 1, "height": 2})")},
        {"letter case",
         replaced(replaced(replaced(replaced(tidy, "position", "POSITION"), "Box", "bOX"), "\"ice",
                           "\"Ice"),
                  "meadow", "Meadow")},
    };
    for (const auto& [name, bytes] : variants) {
        const ReadResult result = readText(bytes);

        ASSERT_EQ(problemsIn(result), "") << name;
        EXPECT_EQ(result.level->name, "Café // one") << name;
        EXPECT_EQ(result.level->objects[2].name(), "a,]") << name;
        EXPECT_EQ(hashAfterASecond(result), expected) << name;
    }
}

TEST(LevelReader, NeedsOnlyAPlayer) {
    const ReadResult result = readText(R"({"objects": [{"type": "Player", "position": [1, 2]}]})");

    ASSERT_EQ(problemsIn(result), "");
    EXPECT_EQ(result.level->scene.get<double>("dt"), 0.01);
    EXPECT_EQ(result.level->scene.pair("gravity"), (Vec2{0, -24}));
    EXPECT_TRUE(result.level->scene.flag("sleep"));
    EXPECT_EQ(result.level->bounds.min, (Vec2{-9, -8}));
    EXPECT_EQ(result.level->bounds.max, (Vec2{11, 12}));
}

TEST(LevelReader, ListsEveryProblemWithItsLineColumnAndPath) {
    const ReadResult result = readText(R"({"scene": {"dt": 1},
"objects": [
{"name": "é", "type": "Box", "position": [0, 0], "size": [-1, 1]},
{"type": "Slyme"},
{"type": "Coin", "postion": [1, 1]},
{"type": "Coin", "name": "é", "position": [1, true], "position": [1, 9000]}
]})");

    EXPECT_EQ(result.level, nullptr);
    EXPECT_EQ(problemsIn(result),
              R"(a.json:1:18: error: scene.dt: must be from 0.001 to 0.033334, found 1
a.json:2:12: error: objects: there is no Player; a level needs exactly one
a.json:3:58: error: objects[0].size: width must be above 0, found -1
a.json:4:10: error: objects[1].type: unknown type "Slyme"; did you mean "Slime"?
a.json:5:1: error: objects[2]: "position" is missing
a.json:5:18: warning: objects[2].postion: unknown key "postion"; did you mean "position"?
a.json:6:26: error: objects[3].name: "é" is already the name of objects[0]
a.json:6:54: warning: objects[3].position: repeated key; the last one wins
a.json:6:66: error: objects[3].position: y must be within the limit of ±5000, found 9000
)");
}

TEST(LevelReader, WarningsDoNotStopALevel) {
    const ReadResult result =
        readText(R"({"scene": {"bounds": {"min": [0, 0], "max": [9, 9]}}, "objects": [
        {"type": "Player", "position": [1, 1], "position": [2, 2], "colour": 3},
        {"type": "Coin", "position": [50, 1]}]})");

    ASSERT_NE(result.level, nullptr);
    EXPECT_EQ(result.diagnostics.size(), 3);
    EXPECT_EQ(result.level->objects[0].pair("position"), (Vec2{2, 2}));
}

TEST(LevelReader, SaysWhatIsWrongWithAValue) {
    const std::map<std::string, std::string> causes{
        {playerAtOrigin, "a second Player"},
        {"7", "objects[1]: expected an object {...}, found 7"},
        {"{}", "\"type\" is missing"},
        {R"({"type": "Coin", "position": [1]})",
         "expected a pair of numbers [x, y], found a list of 1"},
        {R"({"type": "Coin", "position": {"x": 1}})", "\"y\" is missing"},
        {R"({"type": "Coin", "position": ["nan", 1]})",
         "position[0]: expected a number, found \"nan\""},
        {R"({"type": "Coin", "position": ["1,5", 1]})", "expected a number, found \"1,5\""},
        {R"({"type": "Coin", "position": [1e300, 1]})", "within the limit of ±5000"},
        {R"({"type": "Coin", "position": [1e999, 1]})",
         "2:35: error: not valid JSON: number overflow"},
        {R"({"type": "Gear", "position": [0, 0], "teeth": 2.5})", "must be a whole number"},
        {R"({"type": "Box", "position": [0, 0], "size": [1e-9, 1]})", "width must be from 0.05"},
        {R"({"type": "Box", "position": [0, 0], "material": "cheddar"})",
         "the choices are stone, wood, metal, ice, rubber"},
        {R"({"type": "Terrain", "points": [[0, 0]]})", "needs at least 2 points"},
        {R"({"type": "Terrain", "points": [[1, 1], [1, 1]]})", "enclose no area"},
        {R"({"type": "Terrain", "points": [[0, 0], [1, 1], [2, 2]], "closed": true})",
         "enclose no area"},
        {R"({"type": "Terrain", "points": [[0, 0], [2, 2], [2, 0], [0, 2]], "closed": true})",
         "crosses itself, after points 0 and 2"},
        {R"({"type": "Trigger", "name": "gate", "position": [0, 0], "target": "gaet"})",
         "no object is named \"gaet\"; did you mean \"gate\"?"},
        {R"({"type": "\u001b[2J"})", R"(unknown type "\u001b[2J")"},
    };
    for (const auto& [object, cause] : causes) {
        EXPECT_THAT(problemsWith(object), HasSubstr(cause));
    }
}

TEST(LevelReader, PointsAtASyntaxError) {
    EXPECT_THAT(problemsIn(readText("{\n  \"a\": 1\n  \"objects\": []}")),
                HasSubstr("a.json:3:3: error: not valid JSON: a comma is missing"));
    EXPECT_THAT(problemsIn(readText("{\"objects\": [,]}")), HasSubstr("a.json:1:14: error"));
    EXPECT_THAT(problemsIn(readText("{\"objects\": [")), HasSubstr("unexpected end of input"));
    EXPECT_THAT(problemsIn(readText(" \n")), HasSubstr("the file is empty"));
    EXPECT_THAT(problemsIn(readText("[]")), HasSubstr("expected an object"));
}

TEST(LevelReader, RefusesEveryTruncation) {
    for (std::size_t size = 0; size < tidy.size() - 1; ++size) {
        EXPECT_THAT(problemsIn(readText(tidy.substr(0, size))), HasSubstr("error")) << size;
    }
}

TEST(LevelReader, RefusesANewerFormatAndSaysNothingElse) {
    EXPECT_EQ(
        problemsIn(readText(R"({"format": 2, "things": []})")),
        "a.json:1:12: error: format: format 2 is newer than this Cogwick, which reads format 1\n");
}

TEST(LevelLimits, NestingStopsAtSixtyFourLevels) {
    const auto nested = [](std::size_t depth) {
        return readText(R"({"objects": [)" + playerAtOrigin + R"(], "x": )" +
                        std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}");
    };

    EXPECT_NE(nested(64).level, nullptr);
    EXPECT_THAT(problemsIn(nested(65)), HasSubstr("the limit is 64 levels of nesting"));
    EXPECT_THAT(problemsIn(readText(std::string(1'000'000, '['))), HasSubstr("nesting"));
}

TEST(LevelLimits, TooManyObjectsPartsOrProblemsAreRefusedByName) {
    const auto repeated = [](const std::string& object, std::size_t count) {
        return replaced(std::string(count, '@'), "@", object + ",");
    };

    EXPECT_THAT(problemsWith(repeated("0", 200'000)), HasSubstr("the limit is 200,000 objects"));
    EXPECT_THAT(
        problemsWith(repeated(R"({"type": "Gear", "position": [0, 0], "teeth": 256})", 4000)),
        HasSubstr("limit of 1,000,000 parts"));
    EXPECT_THAT(problemsWith(repeated("0", 1005)), HasSubstr("5 more problems are not listed"));
}

TEST(LevelFiles, WhatIsNotAnOrdinaryFileGetsAClearError) {
    const ScratchFolder folder;
    const auto problems = [](const std::string& path) {
        return problemsIn(readLevelFile(path, Catalogue::builtIn().schemas()));
    };
    std::filesystem::resize_file(folder.write("huge", ""), (64U << 20U) + 1);
    mkfifo(folder.path("pipe").c_str(), 0600);

    EXPECT_THAT(problems(folder.path("missing")),
                HasSubstr("missing: error: can't open it: No such file"));
    EXPECT_THAT(problems(folder.path("")), HasSubstr("is a directory"));
    EXPECT_THAT(problems(folder.path("pipe")), HasSubstr("is a pipe"));
    EXPECT_THAT(problems(folder.path("huge")), HasSubstr("limit is 64 MiB"));
}

} // namespace
} // namespace cogwick

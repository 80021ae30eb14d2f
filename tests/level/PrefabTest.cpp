#include "support/Playground.h"
#include "support/Process.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string buggyPrefab = R"({"objects": [
    {"type": "Polygon", "name": "body", "points": [[-1.5, 0.8], [1.5, 0.8], [1.5, 1.2], [-1, 1.6]]},
    {"type": "Ball", "name": "front", "position": [1, 0.5]}, {"type": "Ball", "name": "rear", "position": [-1, 0.5]},
    {"type": "Wheel", "name": "drive", "a": "front", "b": "body", "motorSpeed": -360}, {"type": "Wheel", "a": "rear", "b": "body"},
    {"type": "Box", "name": "flag", "position": [0.5, 5], "size": [1, 0.2], "angle": 20},
    {"type": "Hinge", "a": "flag", "position": [0, 5], "limits": [-30, 70]}]})";

std::string withPrefabs(const std::string& prefabs, const std::string& objects) {
    return fmt::format(R"({{"prefabs": {{{}}}, "objects": [{} {}]}})", prefabs, onFlatGround,
                       objects);
}

const LevelObject& objectIn(const ReadResult& result, std::string_view name) {
    const auto found = std::ranges::find(result.level->objects, name, &LevelObject::name);
    if (found == result.level->objects.end()) {
        throw std::runtime_error(fmt::format("there is no {}", name));
    }
    return *found;
}

TEST(Prefabs, AFlippedOneBehavesAsTheMirrorImageAndAnOverrideChangesOnlyItsOwn) {
    const ReadResult result = readText(withPrefabs(R"("buggy": )" + buggyPrefab, R"(
        {"type": "Prefab", "name": "r", "prefab": "buggy", "position": [20, 0]}, {"type": "Prefab", "name": "l", "prefab": "buggy", "position": [-20, 0], "flip": true},
        {"type": "Prefab", "name": "slow", "prefab": "buggy", "position": [60, 0], "overrides": {"drive": {"motorSpeed": -90}}}, {"type": "Prefab", "prefab": "buggy", "position": [90, 0]})"));
    ASSERT_EQ(problemsIn(result), "");
    Playground game{result.level};
    game.wait(3s);

    EXPECT_NEAR(game.object("r.body").velocity().x, pi, 0.1);
    EXPECT_NEAR(game.object("slow.body").velocity().x, pi / 4, 0.05);
    EXPECT_THAT(game.object("l.body").position(),
                IsNear(scaled(game.object("r.body").position(), {-1, 1}), 0.1));
    EXPECT_NEAR(toDegrees(game.object("r.flag").obb().angle), -10, 2.5);
    EXPECT_NEAR(toDegrees(game.object("l.flag").obb().angle), 10, 2.5);
}

TEST(Prefabs, TheyNestAndTurnAndANameMeansTheNearestObject) {
    const ReadResult result = readText(withPrefabs(
        R"(
        "pair": {"objects": [{"type": "Prefab", "name": "in", "prefab": "one", "position": [2, 0], "flip": ["y"]}, {"type": "Door", "name": "near", "position": [0, 0]}]},
        "one": {"objects": [{"type": "Lever", "name": "lever", "position": [1, 1], "angle": 10, "target": ["own", "near", "far"]}, {"type": "Door", "name": "own", "position": [0, 0], "travel": [0, 3]}]})",
        R"({"type": "Prefab", "name": "p", "prefab": "pair", "position": [10, 20], "angle": 90, "overrides": {"in.own": {"speed": 9}}},
           {"type": "Door", "name": "own", "position": [5, 5]}, {"type": "Door", "name": "near", "position": [7, 5]}, {"type": "Door", "name": "far", "position": [9, 5]})"));
    ASSERT_EQ(problemsIn(result), "");
    const LevelObject& lever = objectIn(result, "p.in.lever");

    EXPECT_THAT(lever.get<std::vector<std::string>>("target"),
                testing::ElementsAre("p.in.own", "p.near", "far"));
    EXPECT_EQ(lever.pair("position"), (Vec2{11, 23}));
    EXPECT_EQ(lever.number("angle"), -100);
    EXPECT_EQ(objectIn(result, "p.in.own").pair("travel"), (Vec2{3, 0}));
    EXPECT_EQ(objectIn(result, "p.in.own").number("speed"), 9);
}

TEST(Prefabs, EachMistakeIsNamed) {
    const std::string instance = R"({"type": "Prefab", "name": "i", "prefab": "p"})";
    for (
        const auto& [prefabs, objects, cause] : std::vector<std::array<std::string, 3>>{
            {R"("p": {"objects": [{"type": "Prefab", "prefab": "q"}]}, "q": {"objects": [{"type": "Prefab", "prefab": "p"}]})",
             "", R"(the cycle is "p" → "q" → "p")"},
            {R"("buggy": )" + buggyPrefab, R"({"type": "Prefab", "prefab": "bugy"})",
             R"(no prefab is named "bugy"; did you mean "buggy"?)"},
            {R"("p": )" + buggyPrefab,
             R"({"type": "Prefab", "prefab": "p", "overrides": {"driv": {}}})",
             R"(no object named "driv"; did you mean "drive"?)"},
            {R"("p": )" + buggyPrefab,
             R"({"type": "Prefab", "prefab": "p", "overrides": {"front": {"radius": -1}}})",
             "overrides.front.radius: must be above 0"},
            {R"("p": )" + buggyPrefab,
             R"({"type": "Prefab", "name": "i", "prefab": "p", "position": [4999.5, 0]})",
             "objects[2] → i.body.points: x must be within"},
            {R"("p": {"objects": [{"type": "Weld", "name": "w", "a": "lost"}]})", instance,
             R"(objects[2] → i.w.a: no object is named "lost")"},
            {R"("p": {"file": "nowhere.json"})", instance,
             R"(prefabs.p.file: the prefab's file "nowhere.json")"}}) {
        const ReadResult result = readText(withPrefabs(prefabs, objects));
        EXPECT_EQ(result.level, nullptr);
        EXPECT_THAT(problemsIn(result), HasSubstr(cause));
    }
}

TEST(Prefabs, AShortFileThatStandsForBillionsIsRefused) {
    std::string prefabs = R"("p0": {"objects": [{"type": "Coin", "position": [0, 0]}]})";
    for (int depth = 1; depth < 40; ++depth) {
        prefabs += fmt::format(
            R"(, "p{0}": {{"objects": [{{"type": "Prefab", "prefab": "p{1}"}}, {{"type": "Prefab", "prefab": "p{1}"}}]}})",
            depth, depth - 1);
    }
    EXPECT_THAT(
        problemsIn(readText(withPrefabs(prefabs, R"({"type": "Prefab", "prefab": "p39"})"))),
        HasSubstr("passes the limit"));
}

class PrefabFiles : public testing::Test {
protected:
    PrefabFiles() {
        std::filesystem::create_directory(folder.path("parts"));
        folder.write("parts/buggy.json", buggyPrefab);
        folder.write(
            "parts/two.json",
            R"({"objects": [{"type": "Prefab", "name": "a", "prefab": "buggy.json"}, {"type": "Prefab", "name": "b", "prefab": "buggy.json", "position": [5, 0]}]})");
    }

    ScratchFolder folder;
    std::string level = folder.write(
        "level.json",
        withPrefabs(
            R"("two": {"file": "parts\\two.json"})",
            R"({"type": "Prefab", "name": "t", "prefab": "two", "position": [10, 0], "angle": 3})"));
};

TEST_F(PrefabFiles, ATypoInOneIsNotBuriedUnderWhatFollowsFromIt) {
    folder.write("parts/buggy.json",
                 R"({"objects": [{"type": "Bx", "name": "box"}, {"type": "Weld", "a": "box"}]})");
    const Outcome checked = runCogwick({"check", level});

    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.err,
                HasSubstr(R"(buggy.json:1:23: error: objects[0].type: unknown type "Bx")"));
    EXPECT_THAT(checked.err, testing::Not(HasSubstr("no object is named")));
}

TEST_F(PrefabFiles, ARecordingPlaysWithoutThem) {
    const Outcome run = runCogwick({"run", level, "--record", folder.path("run.rec"), "--input",
                                    folder.write("keys.txt", "50 right grab\n150")});
    ASSERT_EQ(run.status, 0) << run.err;
    std::filesystem::remove_all(folder.path("parts"));
    const Outcome replay = runCogwick({"replay", folder.path("run.rec"), "--headless"});

    EXPECT_EQ(replay.status, 0) << replay.err;
    EXPECT_EQ(replay.out, run.out);
}

TEST_F(PrefabFiles, NoOutputReplacesOneAndAConversionStillFindsThem) {
    EXPECT_EQ(runCogwick({"run", level, "--trace", folder.path("parts/buggy.json")}).status, 1);
    EXPECT_EQ(runCogwick({"convert", level, folder.path("parts/moved.json")}).status, 0);

    EXPECT_EQ(runCogwick({"run", folder.path("parts/moved.json")}).out,
              runCogwick({"run", level}).out);
}

TEST_F(PrefabFiles, AFaultInOneNamesThatFileAndLine) {
    folder.write("parts/buggy.json", "{\"objects\": [\n{\"type\": \"Box\"}]}");
    EXPECT_THAT(runCogwick({"check", level}).err,
                AllOf(HasSubstr("buggy.json:2:1: error"), HasSubstr(R"("position" is missing)")));

    folder.write("parts/buggy.json",
                 R"({"objects": [{"type": "Prefab", "prefab": "../parts/two.json"}]})");
    EXPECT_THAT(runCogwick({"check", level}).err, HasSubstr("can't hold itself"));
}

} // namespace
} // namespace cogwick

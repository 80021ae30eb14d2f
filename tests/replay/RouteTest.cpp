#include "replay/RouteDriver.h"
#include "support/Playground.h"

namespace cogwick {
namespace {

using testing::AllOf;
using testing::HasSubstr;

ReadResult withRoute(const std::string& objects, const std::string& steps) {
    return readText(fmt::format("{{\"objects\": [{}], \"route\": [\n{}]}}", objects, steps));
}

std::string outcomeOf(const std::string& objects, const std::string& steps) {
    const ReadResult result = withRoute(objects, steps);
    PlatformerGameScene scene(result.level);
    const RouteRun run = followRoute(scene, "a.json");
    return problemsIn(result) + (run.failure ? run.failure->format() : "finished");
}

std::string goalAt(Vec2 place) {
    return fmt::format(R"({{"type": "Goal", "position": [{}, {}]}},)", place.x, place.y);
}

TEST(Routes, WaitForAFerryHoweverFastItIs) {
    for (const float speed : {2.0F, 3.3F, 5.0F}) {
        const std::string level = playerAtOrigin + goalAt({30, 1}) +
                                  fmt::format(R"(
            {{"type": "Terrain", "points": [[-5, 0], [2, 0]]}}, {{"type": "Terrain", "points": [[26, 0], [40, 0]]}},
            {{"type": "Platform", "name": "ferry", "position": [23, 0], "path": [[5, 0]], "speed": {}, "pause": 0.5}})",
                                              speed);

        EXPECT_EQ(outcomeOf(level, R"({"do": "go", "x": 1.5, "stop": true},
            {"do": "wait", "until": {"object": "ferry", "within": 4, "moving": "not"}}, {"do": "jump", "of": "ferry"},
            {"do": "wait", "of": "ferry", "until": {"rightOf": 22.5}}, {"do": "jump", "x": 27}, {"do": "go", "x": 31})"),
                  "finished");
    }
}

TEST(Routes, ClimbScaleFireAndDash) {
    const std::string level = playerAtOrigin + goalAt({35, 15}) + R"(
        {"type": "Terrain", "points": [[-5, 0], [6, 0], [6, 5], [12, 5], [12, 14], [22, 14]]},
        {"type": "Terrain", "points": [[32, 14], [40, 14]]},
        {"type": "Ladder", "position": [5.5, 2.5], "size": [0.8, 5]},
        {"type": "Slime", "name": "guard", "position": [-3, 0.4], "speed": 0})";

    EXPECT_EQ(
        outcomeOf(
            level,
            R"({"do": "fire", "of": "guard"}, {"do": "wait", "until": {"object": "guard", "gone": true}},
        {"do": "go", "x": 5.5, "stop": true}, {"do": "climb", "y": 5.7}, {"do": "jump", "x": 10},
        {"do": "scale", "x": 13, "y": 14, "keys": "run", "until": {"above": 14, "stance": "grounded"}}, {"do": "go", "x": 21.5, "keys": "run"},
        {"do": "jump", "x": 34, "keys": "run", "dash": 0.4}, {"do": "go", "x": 36})"),
        "finished");
}

TEST(Routes, SayWhichStepFailedAndWhere) {
    const std::string level =
        onFlatGround + goalAt({-50, 1}) +
        R"({"type": "Spikes", "position": [10, 0.25]}, {"type": "Block", "position": [-5, 1]})";

    EXPECT_THAT(outcomeOf(level, "{\"do\": \"go\", \"x\": 3},\n{\"do\": \"go\", \"x\": 20}"),
                HasSubstr("a.json:3:1: error: route[1]: the player died at (9."));
    EXPECT_THAT(outcomeOf(level, R"({"do": "go", "x": -20})"),
                HasSubstr("route[0]: this step never ended, and left the player at (-4.1, 0.8)"));
    EXPECT_THAT(outcomeOf(level, R"({"do": "go", "x": 2})"), HasSubstr("ended short of the goal"));
    EXPECT_THAT(outcomeOf(level, ""), HasSubstr("ended short of the goal"));
}

TEST(Routes, ThatAreFaultyFailToVerifyButLeaveTheLevelPlayable) {
    for (const auto& [steps, cause] :
         {std::pair(R"({"do": "go"})", R"(go needs "x" or "of")"),
          std::pair(R"({"do": "jupm"})", R"(did you mean "jump"?)"),
          std::pair(R"({"do": "wait", "until": {"object": "x"}})", R"(no object is named "x")"),
          std::pair(R"("right")", "expected an object")}) {
        EXPECT_THAT(outcomeOf(onFlatGround, steps),
                    AllOf(HasSubstr("warning: route[0]"), HasSubstr(cause),
                          HasSubstr("error: has no usable")));
    }
}

TEST(Routes, GrabThrowSwingAndSwim) {
    PlatformerGameScene scene(readText(R"({"objects": [{"type": "Player", "position": [0, 0.8]},
        {"type": "Terrain", "points": [[-5, 0], [20, 0], [20, -6], [32, -6], [32, 0], [36, 0], [36, -4], [46, -4], [46, 0], [60, 0]]},
        {"type": "Box", "name": "crate", "position": [3, 0.5]}, {"type": "Spikes", "position": [26, -5.75], "size": [12, 0.5]},
        {"type": "Rope", "from": [24, 1], "to": [24, 9]}, {"type": "Water", "position": [41, -2.2], "size": [10, 3.6]},
        {"type": "Goal", "position": [50, 1]}],
      "route": [{"do": "grab", "of": "crate"}, {"do": "wait", "until": {"seconds": 0.5}}, {"do": "go", "x": 6}, {"do": "throw", "x": -9},
        {"do": "go", "x": 19.5, "keys": ["run"]}, {"do": "grab", "x": 24, "keys": ["jump", "run"]}, {"do": "swing", "x": 27},
        {"do": "jump", "x": 34}, {"do": "go", "x": 37}, {"do": "swim", "x": 41, "y": -3}, {"do": "go", "x": 50}]})")
                                  .level);

    const RouteRun run = followRoute(scene, "a.json");

    EXPECT_EQ(run.failure ? run.failure->format() : "", "");
    EXPECT_LT(scene.find<RigidObject>("crate")->position().x, 6);
}

TEST(Routes, GrabPassesOverOtherThingsAndThrowsALever) {
    PlatformerGameScene scene(readText(R"({"objects": [{"type": "Player", "position": [0, 0.8]},
        {"type": "Terrain", "points": [[-5, 0], [60, 0]]}, {"type": "Box", "position": [2, 0.5]},
        {"type": "Lever", "name": "lever", "position": [4, 0.65], "target": "door"},
        {"type": "Door", "name": "door", "position": [12, 1.5]}, {"type": "Goal", "position": [15, 1]}],
      "route": [{"do": "grab", "of": "lever"}, {"do": "go", "x": 15}]})")
                                  .level);

    const RouteRun run = followRoute(scene, "a.json");

    EXPECT_EQ(run.failure ? run.failure->format() : "", "");
}

} // namespace
} // namespace cogwick

#include "solve/Solver.h"
#include "solve/Puzzles.h"

#include "cogwick/replay/InputScript.h"
#include "replay/Recorder.h"

namespace cogwick::solve {
namespace {

using puzzles::doorway;
using puzzles::gate;
using puzzles::hall;
using testing::ElementsAre;
using testing::HasSubstr;

/// Bounded by its tries, so that no test depends on the machine's speed.
void workOut(Solver& solver, std::size_t mostTries) {
    while (solver.workFor(20ms)) {
        if (solver.route() == nullptr && solver.footprints().trials > mostTries) {
            solver.conclude();
        }
    }
}

Task taskOf(const std::string& objects) {
    return {levelOf(objects), &Catalogue::builtIn()};
}

/// Through its text, as `verify` would meet it.
std::string failureOf(const Solver& solver, const std::string& objects) {
    if (solver.route() == nullptr) {
        return "not found: " + solver.describeProgress();
    }
    const Json route = toJson(*solver.route(), *solver.survey().task.level);
    PlatformerGameScene scene(
        readText(puzzles::levelText(objects, R"(, "route": )" + route.dump())).level);
    const RouteRun run = followRoute(scene, "");
    return run.failure ? run.failure->format() : "";
}

const std::map<std::string, std::string> solvable{
    {"pit", puzzles::pit},
    {"plate", puzzles::plate},
    {"heavyCrateBeyondItsPlate", hall + gate + R"({"type": "Box", "position": [9, 0.5], "mass": 6},
        {"type": "Switch", "position": [2, 0.15], "weight": 5, "target": "gate"})"},
    {"carryingUpAStep",
     hall + gate +
         R"({"type": "Box", "position": [-4, 0.5]}, {"type": "Block", "position": [7, 1], "size": [6, 2]},
        {"type": "Switch", "position": [7, 2.15], "target": "gate"})"},
    {"lever", hall + gate + R"({"type": "Lever", "position": [-7, 0.65], "target": "gate"})"},
    {"keyUpALadder", hall + gate + R"({"type": "Ladder", "position": [-6, 5], "size": [0.8, 10]},
        {"type": "Block", "position": [-3, 9.75], "size": [5, 0.5]}, {"type": "Key", "position": [-2, 11], "target": "gate"})"},
    {"slowDoor", hall + gate + R"({"type": "Key", "position": [-7, 1], "target": "timer"},
        {"type": "Logic", "name": "timer", "rule": "delay", "seconds": 20, "target": "gate"})"},
    {"longRoad",
     playerAtOrigin +
         R"({"type": "Terrain", "points": [[-5, 0], [405, 0]]}, {"type": "Goal", "position": [400, 1]})"},
    {"woodToBurn",
     hall + doorway +
         R"({"type": "Block", "position": [22, 1.5], "size": [1, 3], "flammable": true})"},
    {"shaft",
     hall +
         R"({"type": "Block", "position": [6, 9], "size": [1, 12]}, {"type": "Block", "position": [10, 7.5], "size": [1, 15]},
        {"type": "Goal", "position": [10, 16]})"},
    {"ferry",
     playerAtOrigin +
         R"({"type": "Terrain", "points": [[-5, 0], [5, 0]]}, {"type": "Terrain", "points": [[35, 0], [45, 0]]},
        {"type": "Platform", "position": [7, -0.25], "path": [[33, -0.25]], "speed": 3}, {"type": "Goal", "position": [40, 1]})"},
    {"rope",
     playerAtOrigin +
         R"({"type": "Terrain", "points": [[-5, 0], [8, 0]]}, {"type": "Terrain", "points": [[27, 0], [40, 0]]},
        {"type": "Rope", "from": [14, 0], "to": [14, 10]}, {"type": "Goal", "position": [35, 1]})"},
    {"dive",
     playerAtOrigin + doorway +
         R"({"type": "Terrain", "points": [[-5, 0], [16, 0], [16, -6], [25, -6], [25, 0], [35, 0]]},
        {"type": "Water", "position": [20.5, -3.2], "size": [9, 5.6]}, {"type": "Block", "position": [22, 0], "size": [1, 6]})"},
};

class Puzzle : public testing::TestWithParam<std::pair<const std::string, std::string>> {};

TEST_P(Puzzle, IsSolvedByAShortRouteThatVerifies) {
    const auto& [name, objects] = GetParam();
    if (COGWICK_SANITIZED && name != "plate" && name != "rope" && name != "shaft") {
        GTEST_SKIP() << "too slow under the sanitizers";
    }
    Solver solver(taskOf(objects), {.polish = COGWICK_SANITIZED ? 0.1 : 1});

    workOut(solver, 3000);

    ASSERT_EQ(failureOf(solver, objects), "");
    EXPECT_LT(solver.route()->size(), COGWICK_SANITIZED ? 80 : 30);
}

INSTANTIATE_TEST_SUITE_P(Solver, Puzzle, testing::ValuesIn(solvable),
                         [](const auto& each) { return each.param.first; });

TEST(Solver, FindsNoWayThroughAWallOrAShutDoorOrOverAnOcean) {
    if (COGWICK_SANITIZED) {
        GTEST_SKIP() << "too slow under the sanitizers";
    }
    const std::vector<std::pair<std::string, float>> cases{
        {hall + doorway + R"({"type": "Block", "position": [22, 1.5], "size": [1, 3]})", 21.1F},
        {hall + gate +
             R"({"type": "Switch", "position": [9, 0.15], "weight": 50, "target": "gate"})",
         21.1F},
        {playerAtOrigin +
             R"({"type": "Terrain", "points": [[-5, 0], [8, 0]]}, {"type": "Terrain", "points": [[48, 0], [60, 0]]},
            {"type": "Goal", "position": [55, 1]})",
         8}};
    for (const auto& [objects, farthest] : cases) {
        Solver solver(taskOf(objects), {});

        workOut(solver, 100);

        EXPECT_EQ(solver.route(), nullptr);
        EXPECT_NEAR(solver.footprints().nearest.value().x, farthest, 1);
    }
}

TEST(Solver, OneSeedGivesOneRouteHoweverItGetsBack) {
    const auto routeBy = [](std::uint64_t seed, bool mayClone) {
        Solver solver(taskOf(puzzles::plate), {.seed = seed, .polish = 0.1, .mayClone = mayClone});
        workOut(solver, 3000);
        return toJson(*solver.route(), *solver.survey().task.level).dump();
    };

    EXPECT_EQ(routeBy(5, true), routeBy(5, false));
    EXPECT_NE(routeBy(5, true), routeBy(6, true));
}

TEST(Solver, SaysWhenADoorCanBeJumpedAndNotWhenItsSwitchIsNeeded) {
    Solver skipper(
        taskOf(
            hall +
            R"({"type": "Door", "name": "gate", "position": [9, 1.5]}, {"type": "Goal", "position": [14, 1]},
        {"type": "Switch", "position": [-8, 0.15], "target": "gate"})"),
        {.polish = 0.1});
    Solver worker(taskOf(puzzles::plate), {.polish = 0.1});

    workOut(skipper, 3000);
    workOut(worker, 3000);

    EXPECT_THAT(skipper.review()->unused(),
                ElementsAre(AllOf(HasSubstr("Switch at (-8.0, 0."), HasSubstr("gate (Door)"))));
    EXPECT_THAT(worker.review()->unused(), testing::IsEmpty());
}

TEST(Solver, ASwitchThatIsPressedOnlyInPassingIsUnused) {
    const Task task = taskOf(
        hall +
        R"({"type": "Door", "name": "gate", "position": [-8, 1.5]}, {"type": "Goal", "position": [14, 1]},
        {"type": "Switch", "position": [5, 0.15], "target": "gate"})");
    Review review(task, {{.verb = Verb::Go, .x = 15}});

    while (review.advance()) {
    }

    EXPECT_THAT(review.unused(), ElementsAre(HasSubstr("Switch at (5.0, 0.")));
}

PlayedRun playedBy(const Task& task, InputSource& hands, std::int64_t steps, int deaths) {
    PlatformerGameScene scene(task.level);
    Recorder recorder(scene, Recorder::Purpose::Rewind);
    scene.setInputSource(&hands);
    scene.updateWorld(steps * scene.stepDuration());
    EXPECT_TRUE(scene.progress().finished());
    EXPECT_EQ(scene.progress().deaths, deaths);
    return {recorder.timeline(), steps};
}

TEST(ProofByPlaying, AWholeRunIsARouteAtTheFirstTry) {
    const Task task{shippedLevel("first-light"), &Catalogue::builtIn()};
    InputScript keys = InputScript::fromFile(COGWICK_SOURCE "/levels/first-light.demo.txt");
    Solver solver(task, {.run = playedBy(task, keys, keys.length(), 0), .polish = 0});

    workOut(solver, 0);

    ASSERT_NE(solver.route(), nullptr);
    EXPECT_EQ(solver.footprints().trials, 1);
    Review review(task, *solver.route());
    while (review.advance()) {
    }
    EXPECT_GT(review.path().back().x, 150);
}

TEST(ProofByPlaying, WhatWasCarriedIsLetGoAtTheSameMoment) {
    const Task task = taskOf(
        hall +
        R"({"type": "Box", "name": "load", "position": [2, 0.5]}, {"type": "Goal", "position": [30, 1]})");
    for (const std::string release : {"20 down", "20 up", "20 left"}) {
        InputScript keys = InputScript::fromText("30 right\n40 right grab\n50 left grab\n" +
                                                     release + "\n60 right jump\n600 right run\n",
                                                 "keys");
        Solver solver(task, {.run = playedBy(task, keys, keys.length(), 0), .polish = 0});

        workOut(solver, 0);

        ASSERT_NE(solver.route(), nullptr);
        PlatformerGameScene played(task.level);
        played.setInputSource(&keys);
        played.updateWorld(keys.length() * played.stepDuration());
        PlatformerGameScene routed(Review(task, *solver.route()).level());
        followRoute(routed, "");
        EXPECT_NEAR(routed.find("load")->rect().center.x, played.find("load")->rect().center.x,
                    0.01)
            << release;
    }
}

TEST(ProofByPlaying, ADeathIsLeftOut) {
    const std::string objects = puzzles::pit + R"({"type": "Checkpoint", "position": [4, 1]})";
    const Task task = taskOf(objects);
    InputScript keys = InputScript::fromText(
        "200 right\n300\n35 right run\n70 right run jump\n200 right run\n", "keys");
    Solver solver(task, {.run = playedBy(task, keys, keys.length(), 1), .polish = 0.1});

    workOut(solver, 20);

    EXPECT_EQ(failureOf(solver, objects), "");
    EXPECT_FALSE(solver.runFallsShort());
}

} // namespace
} // namespace cogwick::solve

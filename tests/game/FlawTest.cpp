// What `check` says of levels that are well formed and can't work.

#include "game/scene/Flaws.h"
#include "support/Playground.h"
#include "support/Process.h"

namespace cogwick {
namespace {

using testing::HasSubstr;

std::string flawsOf(const ReadResult& read) {
    return problemsIn({.diagnostics = findFlaws(read, "a.json", Catalogue::builtIn())});
}

/// With ground from x = 0 to 40, and a Goal.
std::string flawsAmong(const std::string& objects) {
    return flawsOf(readText(R"({"objects": [{"type": "Terrain", "points": [[0, 0], [40, 0]]},
{"type": "Goal", "position": [37, 1]},
)" + objects + "]}"));
}

TEST(Flaws, ABadStartIsWarnedOfAtThePlayersLine) {
    EXPECT_EQ(flawsAmong(playerAt({-5, 1})),
              "a.json:3:1: warning: objects[2]: the Player at (-5, 1) has nothing under it, and "
              "will fall out of the level\n");
    EXPECT_THAT(flawsAmong(playerAt({5, -5})), HasSubstr("starts deep in the ground"));
    EXPECT_THAT(flawsAmong(playerAt({5, 3}) + R"({"type": "Spikes", "position": [5, 0.25]})"),
                HasSubstr("will land on Spikes"));
    EXPECT_THAT(
        flawsOf(readText(R"({"scene": {"gravity": [0, 9.8]}, "objects": [)" + onFlatGround + "]}")),
        HasSubstr("y is up"));
    EXPECT_EQ(flawsAmong(playerAt({-5, 4}) + R"({"type": "Spring", "position": [-5, 0]})"), "");
    for (const Vec2 fine : {Vec2{5, 0}, {5, 0.8F}, {5, 30}, {-0.1F, 1}}) {
        EXPECT_EQ(flawsAmong(playerAt(fine)), "") << fine.x << ", " << fine.y;
    }
}

TEST(Flaws, EachThingThatCannotWorkIsNamed) {
    const std::string crate = R"({"type": "Box", "name": "c", "position": [9, 3]},)";
    const std::string portalIn = R"({"type": "Portal", "position": [9, 1.1], "target": "out"},)";
    for (
        const auto& [objects, expected] : std::vector<std::pair<std::string, std::string>>{
            {R"({"type": "Goal", "position": [7, -5]})", "the Goal at (7, -5) is buried"},
            {R"({"type": "Coin", "position": [7, -3]})", "the Coin at (7, -3) is buried"},
            {R"({"type": "Slime", "position": [9, -0.3]})", "the Slime at (9, -0.3) is buried"},
            {R"({"type": "Box", "position": [9, 2]}, {"type": "Block", "position": [9, 2], "size": [4, 4]})",
             "the Box at (9, 2) is buried"},
            {R"({"type": "Door", "position": [20, 1.5]})", "has nothing to open it"},
            {R"({"type": "Logic", "count": 3})",
             R"(the Logic has the rule "all", which makes no use of "count")"},
            {crate + R"({"type": "Slider", "a": "c", "limits": [3, 6]})",
             "starts outside its limits"},
            {crate + R"({"type": "Rope", "a": "c", "from": [9, 9], "to": [9, 3]})",
             "wrong way round"},
            {crate +
                 R"({"type": "Hinge", "name": "h", "a": "c", "motorSpeed": 9}, {"type": "Trigger", "position": [5, 1], "target": "h"})",
             R"("action": "power")"},
            {R"({"type": "Checkpoint", "position": [45, 1]})", "has no safe floor"},
            {R"({"type": "Block", "position": [9, 3], "frozen": true})", "no Trigger names it"},
            {R"({"type": "Portal", "position": [9, 1]})", "has no target"},
            {portalIn + R"({"type": "Portal", "name": "out", "position": [70, 1]})",
             "the Portal at (9, 1.1) leads to a place with no room for the player, or no safe "
             "way"}}) {
        EXPECT_THAT(flawsAmong(playerAt({2, 1}) + objects), HasSubstr(expected));
    }
}

TEST(Flaws, WhatOnlyLooksOddIsLeftAlone) {
    EXPECT_EQ(flawsAmong(playerAt({2, 1}) + R"(
        {"type": "Coin", "position": [7, 0]}, {"type": "Spikes", "position": [9, 0]},
        {"type": "Gear", "position": [15, -1]}, {"type": "Checkpoint", "position": [20, 9]},
        {"type": "Block", "name": "secret", "position": [25, 2], "size": [4, 4]},
        {"type": "Coin", "position": [25, 2]},
        {"type": "Terrain", "closed": true, "points": [[28, 5], [34, 5], [34, 9], [28, 9]]},
        {"type": "Coin", "position": [30, 3]})"),
              "");
}

TEST(Flaws, ASandboxGetsANoteAndStillPassesCheck) {
    const ScratchFolder folder;
    const Outcome outcome =
        runCogwick({"check", folder.write("a.json", "{\"objects\": [" + onFlatGround + "]}")});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err,
                testing::EndsWith("a.json: note: it has no Goal, so it can't be finished\n"));
}

TEST(Flaws, NoShippedLevelHasAWarning) {
    for (const auto& entry : std::filesystem::directory_iterator(COGWICK_SOURCE "/levels")) {
        if (entry.path().extension() == ".json") {
            EXPECT_THAT(flawsOf(readLevelFile(entry.path(), Catalogue::builtIn().schemas())),
                        testing::Not(HasSubstr("warning")))
                << entry.path();
        }
    }
}

} // namespace
} // namespace cogwick

// Why two things don't touch, why the hero died, and why a jump fell short.

#include "game/queries/Verdict.h"
#include "replay/RouteDriver.h"
#include "support/Playground.h"

#include <fmt/ranges.h>

namespace cogwick {
namespace {

using testing::HasSubstr;

TEST(Verdict, NamesWhatKeepsTwoObjectsApart) {
    struct Case {
        const char* a;
        const char* b;
        const char* answer;
    };
    const char* shelf = R"("type": "Block", "position": [5, 5], "size": [4, 1])";
    const char* oneWayShelf =
        R"("type": "Block", "position": [5, 5], "size": [4, 1], "oneWay": true)";
    const std::vector<Case> cases{
        {shelf, R"("type": "Box", "position": [5, 5.99])", "touching: The normal is (0.00, 1.00)"},
        {shelf, R"("type": "Box", "position": [5, 7.5])", "There is a gap of 1.500 m."},
        {shelf, R"("type": "Ball", "position": [10, 9.5], "radius": 1)", "a gap of 4.000 m."},
        {shelf, R"("type": "Box", "position": [5, 5], "collisionMask": ["Player", "Enemy"])",
         "a is on the layer Static, and the mask of b has only Player, Enemy. They overlap by "
         "1.000 m."},
        {R"("type": "Box", "position": [5, 5], "collisionLayer": "ghosts")",
         R"("type": "Box", "position": [5, 5], "collisionMask": ["Dynamic"])",
         "a is on the layer ghosts, and the mask of b has only Dynamic."},
        {R"("type": "Coin", "position": [5, 5])", R"("type": "Box", "position": [5, 5])",
         "a is a sensor"},
        {oneWayShelf, R"("type": "Box", "position": [5, 3])",
         "a is one-way, solid only from above, and b is below it."},
        {oneWayShelf, R"("type": "Box", "position": [8, 5])", "and b is beside it."},
        {oneWayShelf, R"("type": "Box", "position": [5, 5.2])", "came into it from below"},
        {oneWayShelf, R"("type": "Box", "position": [5, 7])", "apart: There is a gap"},
        {shelf, R"("type": "Box", "position": [5, 5]}, {"type": "Hinge", "a": "b", "b": "a")",
         "A joint joins them"},
        {shelf, R"("type": "Box", "position": [5, 6], "frozen": true)", "b is frozen"},
        {shelf, R"("type": "Box", "position": [5, 5], "kinematic": true)", "Both are fixed"},
        {R"("type": "Terrain", "points": [[2, 9], [12, 9]])",
         R"("type": "Box", "position": [7, 7])", "b is inside a, which is only an outline"},
        {shelf, R"("type": "Logic", "position": [5, 5])", "b has no body."},
    };
    for (const auto& [a, b, answer] : cases) {
        const ReadResult read = readText(fmt::format(
            R"({{"scene": {{"gravity": [0, 0]}}, "objects": [{} {{"name": "a", {}}}, {{"name": "b", {}}}]}})",
            playerAtOrigin, a, b));
        ASSERT_TRUE(read.level) << problemsIn(read);
        Playground game{read.level};
        game.wait(20ms);

        const Verdict verdict = verdictOn(game.scene, *game.scene.find("a"), *game.scene.find("b"));

        EXPECT_THAT(fmt::format("{}: {}", verdict.isTouching ? "touching" : "apart",
                                fmt::join(verdict.reasons, " ")),
                    HasSubstr(answer));
        EXPECT_EQ(verdictOn(game.scene, *game.scene.find("b"), *game.scene.find("a")).isTouching,
                  verdict.isTouching);
    }
}

/// A line for each decision in that time.
std::string decisionsIn(Playground& game, std::chrono::milliseconds time) {
    std::string lines;
    game.wait(time, [&] {
        for (const std::string& decision : game.scene.stepLog().decisions) {
            lines += decision + '\n';
        }
    });
    return lines;
}

TEST(Causes, EveryKindOfDeathHasOne) {
    const std::vector<std::pair<std::string, const char*>> cases{
        {flatGround + R"({"type": "Spikes", "name": "pit", "position": [0, 0.25]})",
         "died: touched pit (Spikes)"},
        {flatGround + R"({"type": "Slime", "position": [0.7, 0.4]})", "died: touched Slime"},
        {flatGround + R"({"type": "Icicle", "position": [0, 5]})", "died: touched Icicle"},
        {R"({"type": "Block", "position": [9, 0]})", "died: fell out of the bottom of the level"},
        {flatGround +
             R"({"type": "Box", "name": "press", "position": [0, 3], "kinematic": true, "velocity": [0, -2]})",
         "died: crushed by press (Box) against Terrain"},
    };
    for (const auto& [objects, cause] : cases) {
        Playground game{readText(R"({"objects": [)" + playerAtOrigin + objects + "]}").level};

        EXPECT_THAT(decisionsIn(game, 4s), HasSubstr(cause));
    }
    Playground game{onFlatGround};
    game.scene.post({Command::Kind::GiveUp});
    EXPECT_THAT(decisionsIn(game, 10ms), HasSubstr("died: gave up"));
}

TEST(Causes, AFailedRouteNamesTheDeath) {
    PlatformerGameScene scene(
        readText(
            R"({"route": [{"do": "go", "x": 9}], "objects": [)" + onFlatGround +
            R"({"type": "Spikes", "name": "pit", "position": [3, 0.25]}, {"type": "Goal", "position": [9, 1]}]})")
            .level);

    EXPECT_THAT(followRoute(scene, "a.json").failure.value().cause,
                testing::EndsWith("from the start: touched pit (Spikes)"));
}

TEST(Causes, AJumpThatIsCutShortSaysByWhatAndOnlyOnce) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {R"({"type": "Block", "name": "beam", "position": [0, 3], "size": [4, 1]})", "hit beam"},
        {R"({"type": "Block", "name": "low", "position": [0, 2.16], "size": [4, 1]})", "hit low"},
        {R"({"type": "Block", "name": "soft", "position": [0, 3], "size": [4, 1], "material": "rubber"})",
         "hit soft"},
        {R"({"type": "Block", "name": "slant", "position": [0, 3.5], "size": [6, 1], "angle": 35})",
         "hit slant"},
        {R"({"type": "Spring", "position": [0, 3], "angle": 180})", "thrown by Spring"},
        {R"({"type": "Fan", "position": [0, 6], "angle": 180})", "pushed down by Fan"},
        {R"({"type": "Rope", "name": "leash", "a": "hero", "to": [0, 0], "length": 2})",
         "held back by leash"},
        {R"({"type": "Block", "position": [0, 2.5], "size": [4, 0.3], "oneWay": true})", nullptr},
        {R"({"type": "Block", "position": [0.91, 3], "size": [1, 6]})", nullptr},
    };
    for (const auto& [object, cause] : cases) {
        Playground game{flatGround + playerAt({0, 0.8F}, R"("name": "hero")") + object};
        game.settle();
        game.hold(Action::Jump);

        const std::string said = decisionsIn(game, 1s);

        const std::size_t first = said.find("jump cut short");
        EXPECT_EQ(first, cause != nullptr ? said.find(std::string("jump cut short: ") + cause)
                                          : std::string::npos)
            << said;
        EXPECT_EQ(first != std::string::npos, cause != nullptr) << object;
        EXPECT_EQ(first, said.rfind("jump cut short")) << said;
    }
}

} // namespace
} // namespace cogwick

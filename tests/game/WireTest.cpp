#include "game/wiring/Circuit.h"
#include "support/Playground.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

using testing::HasSubstr;

const std::string wiredGate = R"({"type": "Door", "name": "gate", "position": [60, 1.5]},)";

/// Levers "a", "b" and "c", 4 m apart, which all name `target`.
std::string threeLevers(std::string_view target) {
    std::string text = onFlatGround;
    for (const char name : {'a', 'b', 'c'}) {
        text += fmt::format(
            R"({{"type": "Lever", "name": "{}", "position": [{}, 0.65], "target": {}}},)", name,
            4 * (name - 'a' + 1), target);
    }
    return text;
}

class LeverRoom : public Playground {
public:
    using Playground::Playground;

    /// It takes three ticks, and the lever moves on the last.
    void pull(char lever) {
        player().teleport({object(std::string(1, lever)).position().x, 0.81F});
        wait(20ms);
        press(Action::Grab);
    }
    bool powers(std::string_view name) const { return scene.find<WireTarget>(name)->isPowered(); }
};

TEST(Logic, EachRuleFollowsItsLevers) {
    struct Case {
        const char* rule;
        std::string pulls;
        std::string_view states; ///< After each pull.
    };
    for (const auto& [rule, pulls, states] :
         std::vector<Case>{{R"("all")", "abcbb", "00101"},
                           {R"("any")", "abab", "1110"},
                           {R"("none")", "abab", "0001"},
                           {R"("toggle")", "aabbca", "110010"},
                           {R"("count", "count": 3)", "aaabab", "000111"},
                           {R"("sequence", "order": ["b", "a", "c"])", "bacbac", "001111"},
                           {R"("sequence", "order": ["b", "a", "c"])", "bcabcabac", "000000001"},
                           {R"("sequence", "order": ["a", "b"])", "acbaabb", "0000001"},
                           {R"("sequence", "order": ["a", "a", "b"])", "aaaaab", "000001"}}) {
        LeverRoom game{
            threeLevers(R"("logic")") + wiredGate +
            fmt::format(R"({{"type": "Logic", "name": "logic", "target": "gate", "rule": {}}})",
                        rule)};
        std::string seen;
        for (const char lever : pulls) {
            game.pull(lever);
            seen += game.powers("gate") ? '1' : '0';
        }
        EXPECT_EQ(seen, states) << rule;
    }
}

TEST(Logic, TheTimedRulesKeepTimeToTheTick) {
    // The lever is on for the first three ticks.
    for (const auto& [rule, states] :
         {std::pair("hold", "111111000000"), std::pair("delay", "000111000000"),
          std::pair("clock", "110000000000")}) {
        LeverRoom game{
            threeLevers(R"("logic")") + wiredGate +
            fmt::format(
                R"({{"type": "Logic", "name": "logic", "target": "gate", "rule": "{}", "seconds": {}}})",
                rule, rule[0] == 'c' ? 0.02 : 0.03)};
        game.pull('a');
        std::string seen;
        for (int tick = 1; tick <= 12; ++tick) {
            seen += game.powers("gate") ? '1' : '0';
            tick == 3 ? game.press(Action::Grab) : game.step();
        }
        EXPECT_EQ(seen, states) << rule;
    }
}

TEST(Logic, ASignalCrossesAChainInOneTickInAnyOrder) {
    for (const int stride : {1, 19, 7}) {
        std::string text = wiredGate;
        for (int i = 0; i < 20; ++i) {
            const int index = i * stride % 20;
            text += fmt::format(
                R"({{"type": "Logic", "name": "n{}", "rule": "none", "target": "{}"}},)", index,
                index == 19 ? "gate" : fmt::format("n{}", index + 1));
        }
        LeverRoom game{text + threeLevers(R"("n0")")};
        game.wait(100ms);
        EXPECT_FALSE(game.powers("gate"));
        game.pull('a');
        EXPECT_GT(game.object("gate").velocity().y, 0);
    }
}

TEST(Logic, ALoopTakesATickALap) {
    LeverRoom game{onFlatGround + wiredGate +
                   R"({"type": "Logic", "name": "x", "rule": "none", "target": ["y", "gate"]},
        {"type": "Logic", "name": "z", "rule": "any", "target": "x"}, {"type": "Logic", "name": "y", "rule": "any", "target": "z"})"};
    std::string seen;
    game.wait(60ms, [&] { seen += game.powers("gate") ? '1' : '0'; });

    EXPECT_EQ(seen, "101010");
}

TEST(Wires, EverythingThatActsDoesSoOnlyWithPower) {
    // The crate "probe" shows what the target does.
    for (
        const char* target :
        {R"({"type": "Platform", "name": "t", "position": [30, 3], "path": [[60, 3]]}, {"type": "Box", "name": "probe", "position": [30, 3.75]})",
         R"({"type": "Gear", "name": "t", "position": [30, 3], "teeth": 0, "speed": -10}, {"type": "Box", "name": "probe", "position": [30, 5.5], "friction": 5})",
         R"({"type": "Conveyor", "name": "t", "position": [30, 3], "size": [20, 0.5]}, {"type": "Box", "name": "probe", "position": [30, 3.75]})",
         R"({"type": "Fan", "name": "t", "position": [30, 0.25]}, {"type": "Box", "name": "probe", "position": [30, 1]})",
         R"({"type": "Spring", "name": "t", "position": [30, 0.25]}, {"type": "Box", "name": "probe", "position": [30, 0.5]})",
         R"({"type": "Portal", "name": "t", "position": [30, 1], "target": "out"}, {"type": "Portal", "name": "out", "position": [40, 1]}, {"type": "Box", "name": "probe", "position": [30, 0.5]})",
         R"({"type": "Slider", "name": "t", "a": "probe", "axis": [0, 1], "motorSpeed": 1}, {"type": "Box", "name": "probe", "position": [30, 3]})"}) {
        LeverRoom game{threeLevers(R"("t")") + target};
        const Vec2 start = game.object("probe").position();
        const auto moved = [&](Vec2 from) {
            return length(game.object("probe").position() - from);
        };
        game.wait(2s);
        EXPECT_LT(moved(start), 0.05) << target;

        game.pull('a');
        game.wait(600ms);
        EXPECT_GT(moved(start), 0.15) << target;

        game.pull('a');
        game.wait(3s);
        const Vec2 rest = game.object("probe").position();
        game.wait(1s);
        EXPECT_LT(moved(rest), 0.05) << target;
    }
}

TEST(Wires, AChuteDropsAsSoonAsItHasPower) {
    LeverRoom game{
        threeLevers(R"("t")") +
        R"({"type": "Chute", "name": "t", "position": [30, 6], "interval": 1, "limit": 9})"};
    game.wait(2500ms);
    game.pull('a');
    EXPECT_EQ(game.all("Box").size(), 1);
    game.pull('a');
    game.wait(3s);
    EXPECT_EQ(game.all("Box").size(), 1);
}

TEST(Wires, AMotorHoldsCoastsOrReturnsWithoutPowerAndAWireCanReverseIt) {
    for (const auto& [idle, reverse, height] :
         {std::tuple("hold", false, 6.0), std::tuple("coast", false, 2.0),
          std::tuple("return", false, 5.0), std::tuple("hold", true, 4.0)}) {
        LeverRoom game{
            onFlatGround +
            fmt::format(
                R"({{"type": "Lever", "name": "a", "position": [4, 0.65], "target": "t", "thrown": true, "reverse": {}}},
            {{"type": "Box", "name": "car", "position": [30, 5]}}, {{"type": "Slider", "name": "t", "a": "car", "axis": [0, 1], "limits": [-3, 3], "motorSpeed": 1, "idle": "{}"}})",
                reverse, idle)};
        game.wait(1s);
        game.pull('a');
        game.wait(1s);
        EXPECT_NEAR(game.object("car").position().y, height, 0.06) << idle;
    }
}

TEST(Wires, ATriggerGivesPowerWhileThePlayerIsInside) {
    LeverRoom game{
        onFlatGround + wiredGate +
        R"({"type": "Trigger", "position": [4, 1], "action": "power", "target": "gate"})"};
    game.holdUntil(Action::Right, [&] { return game.powers("gate"); });
    EXPECT_NEAR(game.position().x, 2.6, 0.1);
    game.holdUntil(Action::Right, [&] { return !game.powers("gate"); });
    EXPECT_NEAR(game.position().x, 5.4, 0.1);
    EXPECT_FALSE(game.object("gate").freezed());
}

TEST(Wires, ADeathKeepsWhatWasSoAtTheCheckpointAndCountsNothingTwice) {
    LeverRoom game{onFlatGround + R"({"type": "Key", "position": [2, 1], "target": ["d1", "twice"]},
        {"type": "Switch", "position": [5, 0.15], "latch": true, "target": "d2"}, {"type": "Switch", "position": [8, 0.15], "target": "flip"},
        {"type": "Checkpoint", "position": [12, 1]}, {"type": "Key", "position": [16, 1], "target": "d4"}, {"type": "Spikes", "position": [20, 0.25]},
        {"type": "Logic", "name": "flip", "rule": "toggle", "target": "d3"}, {"type": "Logic", "name": "twice", "rule": "count", "count": 2, "target": "d5"},
        {"type": "Door", "name": "d1", "position": [30, 2]}, {"type": "Door", "name": "d2", "position": [32, 2]}, {"type": "Door", "name": "d3", "position": [34, 2]},
        {"type": "Door", "name": "d4", "position": [36, 2]}, {"type": "Door", "name": "d5", "position": [38, 2]})"};
    game.holdUntil(Action::Right, [&] { return game.deaths() == 1; });
    EXPECT_TRUE(game.powers("d4"));
    game.wait(2s);

    EXPECT_TRUE(game.powers("d1") && game.powers("d2") && game.powers("d3"));
    EXPECT_FALSE(game.powers("d4") || game.powers("d5"));
}

TEST(Wires, ADeathNeitherCountsASettlingCrateAgainNorLosesARunningDelay) {
    LeverRoom game{
        onFlatGround + wiredGate +
        R"({"type": "Box", "position": [-4, 2]}, {"type": "Switch", "position": [-4, 0.15], "target": "twice"},
        {"type": "Logic", "name": "twice", "rule": "count", "count": 2, "target": "shut"}, {"type": "Door", "name": "shut", "position": [40, 2]},
        {"type": "Switch", "position": [4, 0.15], "target": "fuse"}, {"type": "Logic", "name": "fuse", "rule": "delay", "seconds": 4, "target": "latch"},
        {"type": "Logic", "name": "latch", "rule": "count", "count": 1, "target": "gate"},
        {"type": "Checkpoint", "position": [12, 1]}, {"type": "Spikes", "position": [16, 0.25]})"};
    game.holdUntil(Action::Right, [&] { return game.deaths() == 1; });
    game.wait(1s);
    EXPECT_FALSE(game.powers("gate"));
    game.wait(5s);

    EXPECT_TRUE(game.powers("gate"));
    EXPECT_FALSE(game.powers("shut"));
}

TEST(Wires, AKeyStaysWhenItsCarrierIsGone) {
    LeverRoom game{onFlatGround + wiredGate +
                   R"({"type": "Slime", "name": "thief", "position": [8, 0.5]},
        {"type": "Key", "position": [8, 1.2], "mount": "thief", "target": "gate"})"};
    game.scene.remove(game.object("thief").id());
    game.holdUntil(Action::Right, [&] { return game.position().x > 12; });

    EXPECT_TRUE(game.powers("gate"));
}

TEST(Wires, ALevelOfOnlySwitchesAndDoorsKeepsItsOldRules) {
    for (const auto& [target, isOld] :
         {std::pair(R"("gate")", true), std::pair(R"(["gate"])", false)}) {
        LeverRoom game{
            onFlatGround + wiredGate +
            fmt::format(R"({{"type": "Switch", "position": [5, 0.15], "latch": true, "target": {}}},
            {{"type": "Checkpoint", "position": [12, 1]}}, {{"type": "Spikes", "position": [20, 0.25]}})",
                        target)};
        game.holdUntil(Action::Right, [&] { return game.count(GameEvent::Kind::Switched) == 1; });
        EXPECT_EQ(game.object("gate").velocity().y == 0, isOld);

        game.holdUntil(Action::Right, [&] { return game.deaths() == 1; });
        game.wait(2s);
        EXPECT_EQ(game.powers("gate"), !isOld);
    }
}

TEST(Wires, ThePlayerSeesWhereOneLeadsEvenThroughUnseenLogic) {
    const auto dotsUnderTheGate = [](std::string_view more) {
        Playground game{
            onFlatGround + wiredGate +
            fmt::format(R"({{"type": "Lever", "position": [4, 0.65], "target": "logic", {}}},
            {{"type": "Logic", "name": "logic", "target": "gate"}})",
                        more)};
        DrawList list;
        list.begin(RectF::around({60, 0}, {4, 4}));
        game.scene.drawWires(list, 1);
        return list.commands().size();
    };
    EXPECT_GT(dotsUnderTheGate(""), 10);
    EXPECT_EQ(dotsUnderTheGate(R"("showWires": false)"), 0);
}

TEST(Wires, OneThatLeadsNowhereIsAnError) {
    for (
        const auto& [objects, cause] :
        {std::pair(R"({"type": "Key", "position": [1, 1], "target": ["gate", "gat"]})",
                   R"(no object is named "gat")"),
         std::pair(
             R"({"type": "Trigger", "position": [1, 1], "action": "power", "target": "crate"})",
             R"(but "crate" is a Box)"),
         std::pair(
             R"({"type": "Lever", "position": [1, 1], "target": "pin"}, {"type": "Hinge", "name": "pin", "a": "crate"})",
             "Hinge with no motor"),
         std::pair(R"({"type": "Logic", "rule": "sequence"})", R"(needs an "order")"),
         std::pair(R"({"type": "Logic", "name": "l", "rule": "sequence", "order": ["crate"]})",
                   R"("crate" has no wire to this Logic)")}) {
        EXPECT_THAT(
            problemsIn(readText(fmt::format(
                R"({{"objects": [{} {} {{"type": "Box", "name": "crate", "position": [3, 1]}}, {}]}})",
                onFlatGround, wiredGate, objects))),
            HasSubstr(cause));
    }
}

} // namespace
} // namespace cogwick

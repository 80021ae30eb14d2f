#include "cogwick/replay/InputScript.h"

#include <gmock/gmock.h>

namespace cogwick {
namespace {

TEST(InputScript, HoldingAnActionOverTwoLinesIsOnePress) {
    InputScript script =
        InputScript::fromText("# settle\n2\n\n2 right JUMP # go\n0 left\n1\tjump", "a.txt");

    std::string seen;
    for (int step = 1; step <= 6; ++step) {
        const StepInput input = script.inputFor(step);
        seen += input.pressed.has(Action::Jump) ? 'P' : input.held.has(Action::Jump) ? 'h' : '.';
    }

    EXPECT_TRUE(script.errors().empty());
    EXPECT_EQ(script.length(), 5);
    EXPECT_EQ(seen, "..Phh.");
}

TEST(InputScript, ListsEveryBadLine) {
    const InputScript script =
        InputScript::fromText("10 rihgt\n-5 left\njump\n99999999999999999999", "a.txt");

    ASSERT_EQ(script.errors().size(), 4);
    EXPECT_THAT(script.errors()[0].format(),
                testing::StartsWith("a.txt:1:4: error: unknown action \"rihgt\""));
    EXPECT_THAT(script.errors()[1].format(),
                testing::StartsWith("a.txt:2:1: error: a line starts with a number of steps"));
}

} // namespace
} // namespace cogwick

#include "support/Playground.h"
#include "support/Process.h"

namespace cogwick {
namespace {

TEST(Docs, TheFirstLevelInTheManualCanBeFinished) {
    const std::string page = readFile(COGWICK_SOURCE "/docs/level-format.md");
    const std::size_t start = page.find('{');
    const ReadResult result = readText(page.substr(start, page.find("```", start) - start));
    ASSERT_EQ(problemsIn(result), "");
    Playground game{result.level};

    game.holdUntil(Action::Right, [&] { return game.scene.progress().finished(); });

    EXPECT_EQ(game.deaths(), 0);
}

} // namespace
} // namespace cogwick

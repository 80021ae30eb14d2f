#include "support/Playground.h"
#include "support/Process.h"

#include <regex>

namespace cogwick {
namespace {

TEST(Docs, TheLevelsInTheManualCanBeFinished) {
    for (const std::string name : {"level-format", "cart", "lock"}) {
        const std::string page = readFile(COGWICK_SOURCE "/docs/" + name + ".md");
        const std::size_t start = page.rfind("```json\n{") + std::string_view("```json").size();
        const ReadResult result = readText(page.substr(start, page.find("```", start) - start));
        ASSERT_EQ(problemsIn(result), "") << name;

        Playground game{result.level};
        game.holdUntil(Action::Right, [&] { return game.scene.progress().finished(); });
        EXPECT_EQ(game.deaths(), 0) << name;
    }
}

TEST(Docs, TheCodeOfTheOwnGamePageIsTheExamples) {
    std::string example;
    for (const char* file : {"CMakeLists.txt", "main.cpp", "Bubble.cpp", "data/pack.json"}) {
        example += readFile(COGWICK_SOURCE "/examples/bubble-hop/" + std::string(file));
    }
    std::istringstream page(readFile(COGWICK_SOURCE "/docs/own-game.md"));
    int quoted = 0;
    bool inBlock = false;
    for (std::string line; std::getline(page, line);) {
        if (line.starts_with("```")) {
            inBlock = !inBlock;
        } else if (inBlock) {
            EXPECT_NE(example.find(line), std::string::npos) << line;
            ++quoted;
        }
    }
    EXPECT_GT(quoted, 30);
}

TEST(Docs, TheManPageAndTheManualHaveEveryCommandAndOption) {
    std::string manPage = readFile(COGWICK_SOURCE "/packaging/cogwick.6");
    std::erase(manPage, '\\');
    const std::string manual = readFile(COGWICK_SOURCE "/docs/commands.md");
    const auto matches = [](const std::string& text, const char* pattern) {
        const std::regex expression(pattern);
        return std::vector<std::string>(
            std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {});
    };
    const std::vector<std::string> commands = matches(runCogwick({"--help"}).out, "\n  ([a-z]+) ");
    ASSERT_GE(commands.size(), 10);

    for (const std::string& command : commands) {
        EXPECT_THAT(manPage, testing::ContainsRegex("\\.BI? " + command));
        EXPECT_THAT(manual, testing::HasSubstr("`cogwick " + command));
        for (const std::string& option :
             matches(runCogwick({command, "--help"}).out, "(--[a-z-]+)")) {
            EXPECT_NE(manPage.find(option), std::string::npos) << option;
            EXPECT_NE(manual.find(option), std::string::npos) << option;
        }
    }
}

} // namespace
} // namespace cogwick

#include "support/Process.h"

#include <gmock/gmock.h>

namespace cogwick {
namespace {

/// Whether the pieces of `pattern` between its "..." appear in that order. Moves `at` past them.
bool findInOrder(const std::string& text, std::string_view pattern, std::size_t& at) {
    while (!pattern.empty() && at != std::string::npos) {
        const std::string_view piece = pattern.substr(0, pattern.find("..."));
        at = text.find(piece, at);
        pattern.remove_prefix(std::min(piece.size() + 3, pattern.size()));
    }
    return at != std::string::npos;
}

TEST(Debugger, TheGuidedWalkGoesAsWritten) {
    if (COGWICK_HAS_DEBUG_INFO == 0) {
        GTEST_SKIP() << "needs the debug or the sanitizers preset";
    }
    const std::string printers = COGWICK_SOURCE "/scripts/cogwick_gdb.py";
    std::vector<std::string> gdb{"gdb", "-batch", "-nx", "-iex", "set auto-load safe-path /usr",
                                 "-x",  printers};
    std::vector<std::vector<std::string>> expected;
    std::istringstream page(readFile(COGWICK_SOURCE "/docs/debugging.md"));
    bool inBlock = false;
    for (std::string line; std::getline(page, line);) {
        if (line.starts_with("```")) {
            inBlock = !inBlock;
        } else if (line.starts_with("(gdb) ")) {
            gdb.insert(gdb.end(), {"-ex", "echo <next>", "-ex", line.substr(6)});
            expected.emplace_back();
        } else if (inBlock) {
            expected.back().push_back(line);
        }
    }
    gdb.insert(gdb.end(), {"-ex", "echo <next>", "--args", COGWICK_PROGRAM, "run", "one-tick"});

    const Outcome outcome = Process(gdb).finish();

    ASSERT_GT(expected.size(), 20);
    EXPECT_THAT(outcome.err, testing::Not(testing::HasSubstr("Python")));
    std::size_t start = outcome.out.find("<next>");
    for (const std::vector<std::string>& lines : expected) {
        const std::size_t end = outcome.out.find("<next>", start + 1);
        const std::string answer = outcome.out.substr(start, end - start);
        std::size_t at = 0;
        for (const std::string& line : lines) {
            ASSERT_TRUE(findInOrder(answer, line, at)) << "expected\n"
                                                       << line << "\nin\n"
                                                       << answer << outcome.err;
        }
        start = end;
    }
}

} // namespace
} // namespace cogwick

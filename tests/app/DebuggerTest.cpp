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

/// Runs those commands on a level with a coin on the player, and a crate that lands on a block.
Outcome debugSession(const std::vector<std::string>& commands) {
    const ScratchFolder folder;
    const std::string level = folder.write("level.json", R"({"objects": [
        {"type": "Player", "position": [0, 0.8]}, {"type": "Coin", "position": [0, 1]},
        {"type": "Block", "name": "the floor", "position": [0, -0.5], "size": [9, 1]},
        {"type": "Box", "name": "crate", "position": [3, 1]}]})");
    const std::string script = COGWICK_SOURCE "/scripts/cogwick_gdb.py";
    std::vector<std::string> gdb{"gdb", "-batch", "-nx", "-x", script};
    for (const std::string& command : commands) {
        gdb.insert(gdb.end(), {"-ex", command});
    }
    gdb.insert(gdb.end(), {"--args", COGWICK_PROGRAM, "run", level});
    return Process(gdb).finish();
}

TEST(Debugger, AContactCanBePrintedForAnyObjectAndAMistypedNameIsReported) {
    if (COGWICK_HAS_DEBUG_INFO == 0) {
        GTEST_SKIP() << "needs the debug or the sanitizers preset";
    }
    using testing::HasSubstr;
    const Outcome outcome = debugSession({"cogwick-break-sync crat", "cogwick-break-collision Coin",
                                          "cogwick-break-collision Fire", "run", "print contact",
                                          "delete", "cogwick-break-collision the floor", "continue",
                                          "print contact", "cogwick-compare flor"});

    EXPECT_THAT(outcome.out, HasSubstr("$1 = overlap begins with Player"));
    EXPECT_THAT(outcome.out, testing::ContainsRegex("2 = contact begins with (Player|crate)"));
    EXPECT_THAT(outcome.err, HasSubstr(R"(is called "crat"; did you mean "crate"?)"));
    EXPECT_THAT(outcome.err, HasSubstr(R"(is called "flor"; did you mean "the floor"?)"));
    EXPECT_THAT(outcome.err, testing::Not(testing::AnyOf(HasSubstr("Fire"), HasSubstr("Python"))));
}

} // namespace
} // namespace cogwick

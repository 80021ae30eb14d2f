#include "support/LimitCases.h"
#include "support/Process.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace cogwick {
namespace {

class Limit : public testing::TestWithParam<std::size_t> {};

TEST_P(Limit, IsRefusedByNameAndAFileJustInsideLoadsInAGibibyte) {
    const LimitCase limit = limitCases().at(GetParam());
    if (COGWICK_HAS_DEBUG_INFO && !limit.isSmall) {
        GTEST_SKIP() << "needs the release preset";
    }
    const ScratchFolder folder;
    const auto load = [&](int over) {
        // A sanitizer reserves terabytes of addresses.
        return Process({"prlimit", COGWICK_SANITIZED ? "--as=unlimited" : "--as=1073741824",
                        COGWICK_PROGRAM, "run", folder.write("level.json", limit.text(over)),
                        "--steps", "0"})
            .finish();
    };

    const Outcome refused = load(1);
    const Outcome loaded = load(0);

    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, testing::HasSubstr(limit.refusal));
    EXPECT_EQ(loaded.status, 0) << loaded.err;
}

INSTANTIATE_TEST_SUITE_P(Levels, Limit, testing::Range<std::size_t>(0, limitCases().size()),
                         [](const auto& which) { return limitCases().at(which.param).name; });

TEST(OddFiles, EveryCommandNamesThemAndFails) {
    const ScratchFolder folder;
    mkfifo(folder.path("pipe").c_str(), 0600);
    const auto fails = [](const std::vector<std::string>& command, const std::string& file) {
        const Outcome outcome = runCogwick(command);
        EXPECT_EQ(outcome.status, 1) << testing::PrintToString(command);
        EXPECT_THAT(outcome.err,
                    testing::AllOf(testing::HasSubstr(file), testing::HasSubstr("error: ")));
    };

    for (const std::string& odd :
         {folder.path(""), folder.write("empty", ""), folder.path("pipe")}) {
        for (const char* command : {"run", "check", "verify", "play", "replay"}) {
            fails({command, odd}, odd);
        }
        fails({"convert", odd, folder.path("out")}, odd);
        fails({"render", odd, folder.path("out")}, odd);
    }
    fails({"run", "one-tick", "--input", folder.path("pipe")}, folder.path("pipe"));
    for (const std::string& out :
         {folder.path(""), folder.path("no/folder"), std::string("/dev/full")}) {
        for (const char* option : {"--trace", "--record", "--screenshot"}) {
            fails({"run", "one-tick", option, out}, out);
        }
        fails({"convert", "one-tick", out}, out);
    }
}

} // namespace
} // namespace cogwick

#include "share/Link.h"
#include "cogwick/core/Random.h"
#include "support/PackFolder.h"

namespace cogwick {
namespace {

using LevelLinks = PackFolder;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string linkOf(const Level& level) {
    return "https://example.org/game/" + linkFragmentFor(level, Catalogue::builtIn().schemas());
}

TEST_F(LevelLinks, HoldEachCampaignLevelSoThatItSimulatesTheSame) {
    for (const Pack::Entry& entry : ourCampaign()->levels) {
        const auto level = ourCampaign()->read(entry, Catalogue::builtIn()).level;
        const std::string link = linkOf(*level);
        EXPECT_THAT(link.substr(0, 200),
                    testing::MatchesRegex("https://example.org/game/#level=[-_A-Za-z0-9]+"));

        PlatformerGameScene sent(level);
        PlatformerGameScene received(readLevelLink(link, Catalogue::builtIn()).level);
        sent.updateWorld(1s);
        received.updateWorld(1s);

        EXPECT_EQ(received.stateHash(), sent.stateHash()) << entry.listed;
    }
}

TEST_F(LevelLinks, AreRefusedForALevelWithItsOwnArtOrTooMuchInIt) {
    Random random(1);
    std::string coins;
    for (int i = 0; i < 2000; ++i) {
        coins += fmt::format(R"({{"type": "Coin", "position": [{}, 3]}},)", random.between(0, 900));
    }

    EXPECT_THAT([&] { linkOf(*levelOf(onFlatGround + coins)); },
                ThrowsMessage<std::runtime_error>(HasSubstr("too large")));
    EXPECT_THAT(
        [&] { linkOf(*readLevelFile(pack + "/a.json", Catalogue::builtIn().schemas()).level); },
        ThrowsMessage<std::runtime_error>(HasSubstr("uses sheet.png")));
}

TEST_F(LevelLinks, ThatAreCutShortOrTooLargeOrNameAFileSaySo) {
    const auto problemsWith = [&](const std::string& pythonText) {
        const std::string script =
            "import base64, zlib; print(base64.urlsafe_b64encode(zlib.compress(" + pythonText +
            ")).decode())";
        return problemsIn(readLevelLink("#level=" + Process({"python3", "-c", script}).finish().out,
                                        Catalogue::builtIn()));
    };
    const std::string link = linkOf(*levelOf(onFlatGround));

    EXPECT_THAT(problemsIn(readLevelLink(link.substr(0, link.size() - 9), Catalogue::builtIn())),
                HasSubstr("cut short"));
    EXPECT_EQ(problemsIn(readLevelLink("<" + link + ">.", Catalogue::builtIn())), "");
    EXPECT_THAT(problemsWith("bytes(2 << 20)"), HasSubstr("limit of 1 MiB"));
    EXPECT_THAT(
        problemsWith(fmt::format(
            R"('{{"objects": [{{"type": "Prefab", "prefab": "{}/b.json"}}]}}'.encode())", pack)),
        HasSubstr("outside"));
}

} // namespace
} // namespace cogwick

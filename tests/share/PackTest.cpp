#include "level/Artwork.h"
#include "share/Zip.h"
#include "support/PackFolder.h"

namespace cogwick {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Packs : public PackFolder {
protected:
    /// By Python's zipfile, with a sound pack in it. `more` adds to the zip `z`.
    std::string zipByPython(const std::string& more) const {
        const std::string file = folder.path("theirs.cogpack");
        const std::string script = R"(
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as z:
    z.writestr("theirs/pack.json", '{"pack": 1, "name": "Theirs", "levels": ["b.json"]}')
    z.write(sys.argv[2], "theirs/b.json")
    )";
        EXPECT_EQ(Process({"python3", "-Wignore", "-c", script + more, file, pack + "/b.json"})
                      .finish()
                      .err,
                  "");
        return folder.path("theirs.cogpack");
    }

    void expectRefused(const std::string& path, const std::string& cause) const {
        for (const char* command : {"check", "verify", "play", "install"}) {
            const Outcome outcome = cogwick({command, path});
            EXPECT_EQ(outcome.status, 1) << command;
            EXPECT_THAT(outcome.err, AllOf(HasSubstr(path), HasSubstr(cause))) << command;
        }
        EXPECT_FALSE(std::filesystem::exists(home + "/packs"));
    }
};

TEST_F(Packs, HoldWhatTheirLevelsUseAndAreCheckedAndVerifiedAsAFolderOrAFile) {
    folder.write("pack/diary.txt", "Private");
    folder.write("pack/art/CREDITS.txt", "Art by a friend");
    const std::string file = makePack();

    EXPECT_EQ(Process({"python3", "-c",
                       "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); print(z.testzip(), "
                       "*z.namelist())",
                       file})
                  .finish()
                  .out,
              "None a.json art/CREDITS.txt art/sheet.png b.json crate.json pack.json song.ogg\n");
    for (const std::string& path : {pack, file}) {
        const Outcome checked = cogwick({"check", path});
        EXPECT_EQ(checked.out + checked.err, fmt::format("{0}/a.json: ok\n{0}/b.json: ok\n", path));
        EXPECT_THAT(cogwick({"verify", path}).out,
                    AllOf(HasSubstr("a.json: ok, "), HasSubstr("b.json: ok, ")));
    }
}

TEST_F(Packs, NeedNothingButTheirFileEvenForATiledMap) {
    folder.write("pack/sheet.png", readFile(folder.path("sheet.png")));
    folder.write("pack/tiles.tsx", tileset("", ""));
    folder.write("pack/map.tmx", map(R"(<tileset firstgid="1" source="tiles.tsx"/>
        <objectgroup><object name="player" x="8" y="8"/></objectgroup>)" +
                                     layer(R"(name="ground")", {"", "", "11"})));
    writeList(R"("a.json", "map.tmx")");
    const std::string file = makePack();
    std::filesystem::remove_all(pack);

    const Pack opened = openPack(file).value();

    for (const Pack::Entry& level : opened.levels) {
        const ReadResult read = opened.read(level, Catalogue::builtIn());
        ASSERT_EQ(problemsIn(read), "");
        EXPECT_THAT(read.level->artwork->decodingFaults(), testing::IsEmpty());
    }
}

TEST_F(Packs, SayIfTheirWorldsMissALevelOrCanNeverOpenAnExtra) {
    const auto faultsWith = [&](const std::string& world) {
        folder.write("pack/pack.json",
                     R"({"pack": 1, "name": "W", "levels": ["a.json"], "worlds": [)" + world +
                         "]}");
        return cogwick({"check", folder.path("pack")}).err;
    };

    EXPECT_THAT(faultsWith(R"({"name": "Hills", "levels": 2})"),
                HasSubstr("the worlds hold 2 levels, but 1 are listed"));
    EXPECT_THAT(faultsWith(R"({"name": "Hills", "levels": 1, "extra": "b.json", "embers": 3})"),
                HasSubstr("it needs 3 embers, and that world has 0"));
    EXPECT_THAT(faultsWith(R"({"name": "Hills", "levels": 1, "extra": "b.json"})"),
                testing::Not(HasSubstr("pack.json")));
}

TEST_F(Packs, TheCampaignIsOne) {
    const std::string file = folder.path("ours.cogpack");

    EXPECT_THAT(cogwick({"pack", COGWICK_SOURCE, file}).out,
                HasSubstr(fmt::format("{} levels", ourCampaign()->levels.size())));
    EXPECT_EQ(openPack(file).value().ending.title, "Dawn");
}

TEST_F(Packs, ZippedByAnotherProgramWithTheirFolderAreInstalled) {
    const std::string file = zipByPython(R"(z.writestr("__MACOSX/theirs/._b.json", "x"))");

    EXPECT_EQ(cogwick({"install", file}).out, "Theirs: installed, 1 level\n");
    EXPECT_EQ(cogwick({"install", file}).out, "Theirs: updated, 1 level\n");
}

TEST_F(Packs, NameNothingOutsideThemselves) {
    const std::string secret = folder.write("secret.json", readFile(pack + "/b.json"));
    std::filesystem::create_directory_symlink("..", pack + "/up");
    for (const std::string& way : {std::string("../"), std::string(R"(art\\..\\..\\)"),
                                   folder.path(""), std::string("up/")}) {
        SCOPED_TRACE(way);
        writeList(fmt::format(R"("{}secret.json")", way));
        expectRefused(pack, "outside");
        writeList(R"("a.json")");
        writeLevel(
            "a", fmt::format(R"({{"type": "Image", "position": [0, 0], "image": "{}sheet.png"}},)",
                             way));
        expectRefused(pack, "outside");
        writeLevel("a", fmt::format(R"({{"type": "Prefab", "prefab": "{}secret.json"}},)", way));
        expectRefused(pack, "outside");
        writeLevel("a", "", fmt::format(R"("scene": {{"music": "{}sheet.png"}},)", way));
        expectRefused(pack, "outside");
        folder.write("pack/a.json",
                     map(fmt::format(R"(<tileset firstgid="1" source="{}secret.json"/>)", way)));
        expectRefused(pack, "outside");
    }
}

TEST_F(Packs, WithAPathOrALinkThatLeadsOutAreRefusedWhole) {
    for (const char* name : {"../x", "theirs/../../x", "/tmp/x", "C:/x", R"(..\\x)"}) {
        expectRefused(zipByPython(fmt::format(R"(z.writestr("{}", "x"))", name)),
                      "leads outside the pack");
    }
    expectRefused(
        zipByPython(
            R"(i = zipfile.ZipInfo("up"); i.external_attr = 0o120777 << 16; z.writestr(i, ".."))"),
        "is a link");
    expectRefused(zipByPython(R"(z.writestr("theirs/b.json", "x"))"), "two files named");
    std::string latin = readFile(zipByPython(R"(z.writestr("caf~", ""))"));
    latin[latin.rfind("caf~") + 3] = '\x82';
    expectRefused(folder.write("latin.cogpack", latin), "not UTF-8");
}

TEST_F(Packs, PastALimitAreRefused) {
    expectRefused(
        zipByPython(R"([z.writestr(str(i), bytes(65 << 20), compresslevel=1) for i in range(2)])"),
        "limit of 128 MiB");
    expectRefused(zipByPython(R"([z.writestr(str(i), "") for i in range(5000)])"),
                  "limit of 5,000 files");
    expectRefused(
        zipByPython(R"(z.writestr("big", bytes(1 << 20)); z.getinfo("big").file_size = 10)"),
        "damaged");
}

TEST_F(Packs, ThatAreDamagedAnywhereAreRefusedOrUnharmed) {
    writeList(R"("b.json")");
    const std::string whole = readFile(makePack());
    expectRefused(folder.write("cut.cogpack", whole.substr(0, whole.size() / 2)), "cut short");
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string damaged = whole;
        damaged[at] = static_cast<char>(~damaged[at]);
        try {
            const Pack opened = openZippedPack(damaged, "a.cogpack").value();
            EXPECT_EQ(opened.source.read(opened.levels.at(0).file), readFile(pack + "/b.json"))
                << at;
        } catch (const FileError& error) {
            EXPECT_THAT(error.what(), HasSubstr("a.cogpack"));
        }
    }
}

TEST_F(Packs, WithAFaultyLevelAreNeitherMadeNorPutInThePlaceOfAGoodOne) {
    ASSERT_EQ(cogwick({"install", makePack()}).status, 0);
    const std::filesystem::path installed = entriesOf(home + "/packs").at(0);
    const std::string before = readFile(installed);
    writeLevel("b", R"({"type": "Crate"},)");

    EXPECT_THAT(cogwick({"install", pack}).err, HasSubstr("b.json:"));
    EXPECT_EQ(cogwick({"pack", pack, folder.path("bad.cogpack")}).status, 1);

    EXPECT_EQ(readFile(installed), before);
    EXPECT_FALSE(std::filesystem::exists(folder.path("bad.cogpack")));
}

TEST_F(Packs, AreNeverWrittenOverTheirOwnFiles) {
    for (const char* name : {"/a.json", "/pack.json", "/song.ogg"}) {
        EXPECT_THAT(cogwick({"pack", pack, pack + name}).err, HasSubstr("won't overwrite it"));
    }
}

TEST_F(Packs, AFaultInTheListIsNamed) {
    for (const auto& [list, cause] : std::map<std::string, std::string>{
             {R"({"pack": 2, "name": "A", "levels": ["a.json"]})",
              "pack.json:1:10: error: pack: format 2 is newer"},
             {R"({"pack": 1, "name": "A", "levels": ["c.json"]})",
              R"(levels[0]: "c.json": there is no such file)"},
             {R"({"pack": 1, "name": "A", "levels": ["a.json", "./a.json"]})", "listed twice"},
             {R"({"pack": 1, "levels": ["a.json"]})", R"(needs a "name")"},
             {R"({"pack": 1, "name": "A", "levels": []})", "at least one"}}) {
        folder.write("pack/pack.json", list);
        expectRefused(pack, cause);
    }
}

} // namespace
} // namespace cogwick

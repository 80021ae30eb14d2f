#include "replay/Recording.h"
#include "support/TiledFolder.h"
#include "view/LevelPicture.h"

#include <nlohmann/json.hpp>

namespace cogwick {
namespace {

using testing::AnyOf;
using testing::HasSubstr;
using testing::Not;

/// The user's home is "alice", with a level's images in "alice/game".
class SharedRecording : public TiledFolder {
protected:
    SharedRecording() {
        std::filesystem::create_directories(folder.path("alice/game"));
        std::filesystem::rename(folder.path("sheet.png"), sheet);
    }

    Outcome asAlice(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(),
                         {"env", "HOME=" + folder.path("alice"), COGWICK_PROGRAM});
        return Process(arguments).finish();
    }

    /// Returns what the replay says on stderr.
    std::string recordAndReplay(const std::string& level, const std::string& file) const {
        const Outcome run = asAlice({"run", level, "--record", file});
        EXPECT_THAT(readFile(file), Not(AnyOf(HasSubstr("alice"), HasSubstr(folder.path("")))));
        const Outcome replay = asAlice({"replay", file, "--headless"});
        EXPECT_EQ(replay.status, 0) << replay.err;
        EXPECT_EQ(replay.out, run.out);
        return replay.err;
    }

    std::string levelWithImage(const std::string& image, const std::string& head = "") const {
        return folder.write("alice/game/level.json", fmt::format(R"({{{} "objects": [{}
            {{"type": "Box", "name": "in/out", "position": [3, 1], "image": "{}"}}]}})",
                                                                 head, onFlatGround, image));
    }

    const std::string sheet = folder.path("alice/game/sheet.png");
};

TEST_F(SharedRecording, NamesNoUserYetFindsItsImagesWhereverItIsSaved) {
    for (const std::string& image :
         {std::string("sheet.png"), sheet, std::string("../../alice/game/sheet.png")}) {
        for (const char* file : {"alice/game/a.rec", "alice/a.rec", "a.rec"}) {
            EXPECT_EQ(recordAndReplay(levelWithImage(image), folder.path(file)), "");
        }
    }
}

TEST_F(SharedRecording, CarriesItsImagesAndSoLooksTheSameAnywhere) {
    const auto pictureOf = [](const std::shared_ptr<const Level>& level) {
        return *glimpseOfLevel(PlatformerGameScene(level), ourGame().data, {240, 100}).bytes;
    };
    const std::string level =
        levelWithImage("sheet.png", R"("scene": {"background": "sheet.png"},)");
    const std::string before =
        pictureOf(readLevelFile(level, Catalogue::builtIn().schemas()).level);
    recordAndReplay(level, folder.path("a.rec"));
    std::filesystem::remove_all(folder.path("alice"));

    const RecordingResult read =
        readRecordingFile(folder.path("a.rec"), Catalogue::builtIn().schemas());

    EXPECT_THAT(read.diagnostics, testing::IsEmpty());
    EXPECT_TRUE(pictureOf(read.level) == before);
}

TEST_F(SharedRecording, LosesThePathsInCommentsAndUnusedKeys) {
    const std::string head =
        fmt::format("// From {0}\n\"$schema\": \"{0}\", \"notes\": [\"{0}\"],", sheet);

    recordAndReplay(levelWithImage(R"(C:\\Users\\alice\\art.png)", head), folder.path("a.rec"));

    EXPECT_THAT(readFile(folder.path("a.rec")), HasSubstr("in/out"));
}

TEST_F(SharedRecording, LosesTheAbsolutePathsOfAMap) {
    const std::string tmx = folder.write(
        "alice/map.tmx", map(fmt::format(R"(<tileset firstgid="1" tilewidth="16" tileheight="16">
            <image source="{}"/></tileset>
            <objectgroup><object name="player" x="8" y="8"/></objectgroup>)",
                                         sheet) +
                             layer(R"(name="ground")", {"", "", "11"})));

    EXPECT_EQ(recordAndReplay(tmx, folder.path("a.rec")), "");
}

TEST_F(SharedRecording, AnOlderOneWithAnAbsoluteFolderStillFindsItsImages) {
    recordAndReplay(levelWithImage("sheet.png"), folder.path("a.rec"));
    nlohmann::json recording = nlohmann::json::parse(readFile(folder.path("a.rec")));
    recording.erase("images");
    recording["recording"] = 1;
    recording["level"] = readFile(levelWithImage("sheet.png"));
    recording["imageFolder"] = folder.path("alice/game");

    const Outcome outcome =
        runCogwick({"replay", folder.write("old.rec", recording.dump()), "--headless"});

    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

} // namespace
} // namespace cogwick

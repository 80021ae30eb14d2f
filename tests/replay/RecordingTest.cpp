#include "replay/History.h"
#include "replay/Recorder.h"
#include "replay/Replayer.h"
#include "support/Playground.h"
#include "support/Process.h"
#include "support/RandomPlay.h"

#include <nlohmann/json.hpp>

namespace cogwick {
namespace {

using nlohmann::json;
using testing::HasSubstr;

struct Taped {
    std::string text;
    std::vector<std::uint64_t> hashes; ///< By step.
};

Taped tapeOfRandomPlay(std::uint64_t seed) {
    Playground game{shippedLevel("playground")};
    Recorder recorder(game.scene, Recorder::Purpose::File);
    RandomPlay input(game.scene, seed);
    game.scene.setInputSource(&input);
    Taped taped{"", {game.scene.stateHash()}};
    game.wait(6050ms, [&] {
        taped.hashes.push_back(game.scene.stateHash());
        game.player().applyForce({-0.0F, 0.1F});
        if (game.scene.stepCount() == 200) {
            game.scene.post({Command::Kind::Teleport, game.player().id(), {0, -100}});
        }
    });
    taped.text = toText(recorder.recording());
    return taped;
}

TEST(Recording, RepeatsInputsEditsAndQueuedForcesExactly) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const Taped taped = tapeOfRandomPlay(seed);
        const RecordingResult loaded =
            readRecording(taped.text, "a.rec", Catalogue::builtIn().schemas());
        ASSERT_TRUE(loaded.diagnostics.empty());
        PlatformerGameScene scene(loaded.level);
        const Replayer replayer(scene, loaded.recording.value());

        scene.updateWorld(1h);

        EXPECT_EQ(scene.stepCount(), 605);
        EXPECT_EQ(scene.stateHash(), taped.hashes.back());
        EXPECT_EQ(replayer.divergence(), "");
    }
}

TEST(Recording, SeeksToAnyStepInEitherDirectionAcrossDeaths) {
    const Taped taped = tapeOfRandomPlay(1);
    const RecordingResult loaded =
        readRecording(taped.text, "a.rec", Catalogue::builtIn().schemas());
    PlatformerGameScene scene(loaded.level);
    History history(scene, loaded.recording.value());

    for (const std::size_t step : {333U, 50U, 605U, 0U, 420U, 419U, 271U}) {
        history.seek(static_cast<std::int64_t>(step));
        while (!history.isSettled()) {
            history.catchUp();
        }
        EXPECT_EQ(scene.stateHash(), taped.hashes[step]) << step;
    }
    EXPECT_GT(scene.progress().deaths, 0);
    EXPECT_EQ(history.replayer()->divergence(), "");
}

class ReplayCommand : public testing::Test {
protected:
    Outcome replayEdited(const std::function<void(json&)>& edit) const {
        json recording = json::parse(readFile(file));
        edit(recording);
        return runCogwick({"replay", folder.write("edited", recording.dump(2)), "--headless"});
    }

    ScratchFolder folder;
    std::string file = folder.path("run.rec");
    Outcome original =
        runCogwick({"run", folder.write("level", R"({"objects": [)" + onFlatGround + "]} // é"),
                    "--record", file, "--input", folder.write("script", "50\n60 right\n35 jump")});
};

TEST_F(ReplayCommand, PrintsTheSameSummaryWithoutTheLevelsFile) {
    std::filesystem::remove(folder.path("level"));

    const Outcome replayed = runCogwick({"replay", file, "--headless"});

    EXPECT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_EQ(replayed.out, original.out);
    EXPECT_LT(readFile(file).size(), 1000);
}

TEST_F(ReplayCommand, NamesTheFirstStepThatItCanShowToDiffer) {
    const Outcome midway = replayEdited([](json& recording) { recording["inputs"][0][0] = 47; });
    const Outcome atTheEnd = replayEdited([](json& recording) {
        recording["inputs"].push_back({143, 1, 1});
    });

    EXPECT_EQ(midway.status, 1);
    EXPECT_THAT(midway.err,
                HasSubstr("differs from the recording at step 60; it still matched at step 40"));
    EXPECT_THAT(atTheEnd.err, HasSubstr("at step 145; it still matched at step 140"));
}

TEST_F(ReplayCommand, OpensOneFromAnotherBackEndOrVersionAndSaysWhyItMayDiffer) {
    const Outcome outcome = replayEdited([](json& recording) {
        recording["backend"] = "9.9";
        recording["simulation"] = 77;
    });

    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err,
                testing::AllOf(HasSubstr("warning"), HasSubstr("recorded on Box2D 9.9"),
                               HasSubstr("simulation version 77")));
}

TEST_F(ReplayCommand, RefusesWhatIsCutShortNewerOrWrong) {
    const std::string whole = readFile(file);
    for (std::size_t size = 0; size < whole.size() - 1; ++size) {
        ASSERT_THAT(readRecording(whole.substr(0, size), "a", Catalogue::builtIn().schemas())
                        .diagnostics.at(0)
                        .cause,
                    HasSubstr("cut short or damaged"))
            << size;
    }
    EXPECT_EQ(
        runCogwick({"replay", folder.write("cut", whole.substr(0, 200)), "--headless"}).status, 1);
    EXPECT_THAT(runCogwick({"replay", folder.path("level"), "--headless"}).err,
                HasSubstr("this is not a recording"));
    EXPECT_THAT(replayEdited([](json& recording) { recording["recording"] = 5; }).err,
                HasSubstr("format 5 is newer"));
    EXPECT_THAT(replayEdited([](json& recording) { recording["steps"] = 900'000'000; }).err,
                HasSubstr("hashes, found 8"));
    EXPECT_THAT(replayEdited([](json& recording) { recording["level"] = "{}"; }).err,
                HasSubstr("(its level):1:1: error"));
}

TEST_F(ReplayCommand, IgnoresCommandsThatMakeNoSense) {
    const Outcome outcome = replayEdited([](json& recording) {
        recording["commands"] = json::parse(
            R"([[1, "spawn", 0, [0, 0], 0, "Player"], [1, "spawn", 0, [0, 0], 0, "Terrain"],
            [1, "spawn", 0, [1e30, 0], 0, "Box"], [2, "teleport", 1, [1e300, 0], 0, ""], [2, "force", 99, [1, 1], 0, ""],
            [3, "tuning", 0, [0, 0], -1, "dashSpeed"], [3, "gravity", 0, [1e30, 0], 0, ""], [4, "velocity", 1, [1e30, 0], 0, ""]])");
    });

    EXPECT_EQ(outcome.out, original.out);
}

TEST(Recordings, CanBeCutShortAtAHashWhereverTheSceneIs) {
    PlatformerGameScene scene(shippedLevel("playground"));
    RandomPlay input(scene, 3);
    scene.setInputSource(&input);
    Recorder recorder(scene, Recorder::Purpose::File);
    scene.updateWorld(2s);

    const RecordingResult loaded =
        readRecording(toText(recorder.recordingUpTo(133)), "a.rec", Catalogue::builtIn().schemas());
    PlatformerGameScene again(loaded.level);
    const Replayer replayer(again, loaded.recording.value());
    again.updateWorld(2s);

    EXPECT_EQ(again.stepCount(), 120);
    EXPECT_EQ(replayer.divergence(), "");
}

} // namespace
} // namespace cogwick

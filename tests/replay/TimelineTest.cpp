// Going to any step of live play, and on from there.

#include "support/Playground.h"
#include "support/Process.h"
#include "support/RandomPlay.h"
#include "ui/play/Session.h"

namespace cogwick {
namespace {

using testing::ElementsAre;
using testing::Field;

const std::string beamOverSpikes =
    onFlatGround + R"({"type": "Spikes", "position": [3.5, 0.25], "size": [4, 0.5]},
        {"type": "Block", "name": "beam", "position": [1, 4], "size": [4, 1]})";

/// The hero has jumped, hit a beam, died on spikes and come back.
class AfterADeath : public testing::Test {
protected:
    AfterADeath() {
        play(30);
        keys.press(Action::Right);
        keys.press(Action::Jump);
        while (!scene.player().isDead()) {
            play(1);
        }
        deathStep = scene.stepCount();
        keys.clear();
        play(153);
    }

    void play(int steps) {
        for (int i = 0; i < steps; ++i) {
            session.advance(10ms);
            hashes[scene.stepCount()] = scene.stateHash();
        }
    }

    void goTo(std::int64_t step) {
        session.time().setPaused(true);
        session.seek(step);
        while (!session.isSettled()) {
            session.advance(10ms);
        }
    }

    std::vector<std::string> marks() {
        std::vector<std::string> words;
        for (std::size_t i = log.marks().begin(); i < log.marks().end(); ++i) {
            words.push_back(log.describe(log.marks()[i]));
        }
        return words;
    }

    Recording saved() {
        session.saveRecording();
        return readRecordingFile(folder.path("run.rec"), Catalogue::builtIn().schemas())
            .recording.value();
    }

    ScratchFolder folder;
    InputLatch keys;
    Session session{{.level = levelOf(beamOverSpikes), .recordTo = folder.path("run.rec")},
                    Catalogue::builtIn(),
                    keys};
    PlatformerGameScene& scene = session.scene();
    const PlayLog& log = session.history().log();
    std::map<std::int64_t, std::uint64_t> hashes{{0, scene.stateHash()}};
    std::int64_t deathStep = 0;
};

TEST_F(AfterADeath, EveryStepCanBeGoneToInAnyOrderWithItsForces) {
    session.history().setMeasuringForces(true);
    Random random(1);
    for (int i = 0; i < 60; ++i) {
        const auto step = static_cast<std::int64_t>(random.below(hashes.size()));

        goTo(step);

        ASSERT_EQ(scene.stateHash(), hashes.at(step)) << step;
        EXPECT_TRUE(session.history().forces() != nullptr || step == scene.lifeStart().step)
            << step;
    }
    EXPECT_THAT(marks(), ElementsAre("jumped", "hit beam", "died: touched Spikes"));
}

TEST_F(AfterADeath, TheFatalJumpIsFoundAndSteppedThroughAsItWas) {
    goTo(log.leadUpTo({deathStep, PlayLog::Mark::Kind::Death}));
    EXPECT_EQ(scene.stepCount(), 31);
    EXPECT_EQ(log.decisions(9).at(0).text, "jump");

    while (!scene.player().isDead() && scene.stepCount() < 200) {
        session.time().stepPhase();
        session.advance(10ms);
    }

    EXPECT_EQ(scene.stoppedAfter(), TickPhase::Collisions);
    EXPECT_EQ(scene.stepCount(), deathStep);
    EXPECT_EQ(log.decisions(9).at(0).text, "died: touched Spikes");
    EXPECT_EQ(log.calls(ObjectId::None, 9).at(0).step, deathStep);
    EXPECT_EQ(session.history().length(), hashes.rbegin()->first);
}

TEST_F(AfterADeath, WatchingRepeatsItAllAndPausesAtTheEnd) {
    goTo(5);
    keys.press(Action::Left);

    session.watch();
    session.advance(9s);

    EXPECT_TRUE(session.time().paused());
    EXPECT_EQ(scene.stateHash(), hashes.rbegin()->second);
    EXPECT_EQ(marks().size(), 3);
}

TEST_F(AfterADeath, PlayGoesOnFromBeforeItAsIfItHadNeverHappened) {
    goTo(20);

    session.time().setPaused(false);
    play(100);

    PlatformerGameScene straight(levelOf(beamOverSpikes));
    straight.updateWorld(1200ms);
    EXPECT_EQ(scene.stateHash(), straight.stateHash());
    EXPECT_THAT(marks(), testing::IsEmpty());
    EXPECT_EQ(saved().steps, 120);
    play(200);
    goTo(300);
    EXPECT_EQ(scene.stateHash(), hashes.at(300));
}

TEST_F(AfterADeath, AnEditInThePastStartsANewFuture) {
    goTo(35);

    scene.post({.kind = Command::Kind::SetGravity, .vector = {0, -5}});
    session.time().stepTick();
    session.advance(10ms);

    EXPECT_EQ(session.history().length(), 36);
    EXPECT_THAT(marks(), ElementsAre("jumped"));
}

TEST_F(AfterADeath, PlayingOnFromTheMiddleOfADragLetsGo) {
    scene.post({Command::Kind::Drag, scene.player().id(), scene.player().position(), 1});
    scene.post({Command::Kind::Drag, scene.player().id(), {-4, 5}, 1});
    play(100);
    goTo(scene.stepCount() - 10);
    ASSERT_GT(scene.player().position().y, 4);

    session.time().setPaused(false);
    play(100);

    EXPECT_TRUE(scene.player().onGround());
}

TEST_F(AfterADeath, AnEditThatIsStillWaitingDoesNotFollowASeek) {
    scene.post({.kind = Command::Kind::SetGravity, .vector = {0, -5}});
    goTo(35);

    session.watch();
    session.advance(9s);

    EXPECT_EQ(scene.stateHash(), hashes.rbegin()->second);
}

TEST_F(AfterADeath, AHopThatLandedIsNotBlamedForTheNextDeath) {
    keys.press(Action::Jump);
    play(150);
    scene.post({Command::Kind::GiveUp});
    play(1);

    EXPECT_EQ(log.leadUpTo({scene.stepCount(), PlayLog::Mark::Kind::Death}),
              scene.stepCount() - 50);
}

TEST_F(AfterADeath, QuittingInThePastSavesTheWholeRun) {
    goTo(10);

    const Recording recording = saved();

    EXPECT_EQ(recording.steps, hashes.rbegin()->first);
    EXPECT_EQ(recording.finalHash, hashes.rbegin()->second);
}

TEST_F(AfterADeath, ARewindWorksInAnEarlierLife) {
    goTo(50);

    session.advance(200ms, true);
    while (!session.isSettled()) {
        session.advance(10ms);
    }

    EXPECT_EQ(scene.stateHash(), hashes.at(30));
    EXPECT_EQ(session.history().length(), 30);
}

TEST_F(AfterADeath, ASeekInItsReplayFillsInTheLog) {
    const Recording recording = saved();
    PlatformerGameScene again(
        readRecordingFile(folder.path("run.rec"), Catalogue::builtIn().schemas()).level);
    History history(again, recording);

    history.seek(recording.steps);
    while (!history.isSettled()) {
        history.catchUp();
    }

    EXPECT_THAT(history.log().decisions(99),
                testing::Contains(Field(&PlayLog::Line::text, "died: touched Spikes")));
    EXPECT_EQ(history.log().calls(ObjectId::None, 99).size(), log.calls(ObjectId::None, 99).size());
}

TEST(Timeline, AnyMixOfSeeksRewindsAndPlayLeavesARecordingThatReplays) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        PlatformerGameScene scene(shippedLevel("first-light"));
        History history(scene, Recorder::Purpose::File);
        Random random(seed);
        for (std::uint64_t stint = 0; stint < 12; ++stint) {
            RandomPlay input(scene, seed + stint / 2);
            scene.setInputSource(&input);
            if (random.chance(0.3F)) {
                scene.post({Command::Kind::GiveUp});
            }
            scene.updateWorld(static_cast<int>(random.below(150)) * 10ms);
            scene.setInputSource(nullptr);
            if (random.chance(0.3F)) {
                history.rewind(500ms);
            } else {
                history.seek(history.length() - static_cast<std::int64_t>(random.below(120)));
            }
            while (!history.isSettled()) {
                history.catchUp();
            }
        }

        PlatformerGameScene again(shippedLevel("first-light"));
        const Replayer replayer(again, history.recorder()->recording());
        again.updateWorld(60s);

        EXPECT_EQ(replayer.divergence(), "") << seed;
        EXPECT_GT(replayer.recording().steps, 60);
    }
}

} // namespace
} // namespace cogwick

#include "ui/Campaign.h"
#include "cogwick/replay/InputScript.h"
#include "game/entities/Coin.h"
#include "replay/RouteDriver.h"
#include "replay/RunLimit.h"
#include "support/OurGame.h"
#include "support/Playground.h"
#include "support/Process.h"

namespace cogwick {
namespace {

class CampaignLevel : public testing::TestWithParam<std::size_t> {
protected:
    std::string name{ourCampaign()->levels.at(GetParam()).saveName};
    std::shared_ptr<const Level> level = shippedLevel(name);
};

TEST_P(CampaignLevel, Verifies) {
    const Outcome outcome = runCogwick({"verify", name});

    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(level->scene.text("theme"), level->scene.spec("theme")->choices.at(GetParam() / 3));
    EXPECT_GE(std::ranges::count(level->objects, "Checkpoint", &LevelObject::type), 3);
    EXPECT_GE(coinsIn(*level), 25);
}

TEST_P(CampaignLevel, VerifiesWithTheTuningTwoPercentOff) {
    if (COGWICK_HAS_DEBUG_INFO) {
        GTEST_SKIP() << "too slow without optimisation";
    }
    for (const float factor : {0.98F, 1.02F}) {
        PlatformerGameScene scene(level);
        const PlayerTuning usual = scene.player().tuning();
        scene.player().setTuning("walkSpeed", usual.walkSpeed * factor);
        scene.player().setTuning("runSpeed", usual.runSpeed * factor);
        scene.player().setTuning("jumpHeight", usual.jumpHeight * factor);

        const RouteRun run = followRoute(scene, name);

        EXPECT_FALSE(run.failure) << factor << ": " << run.failure->format();
    }
}

TEST_P(CampaignLevel, IsSafeToWaitInAtTheStartAndAtEveryCheckpoint) {
    Playground game{level};
    game.wait(2s);
    for (std::size_t i = 0; i < level->objects.size(); ++i) {
        if (const LevelObject& lamp = level->objects[i]; lamp.type() == "Checkpoint") {
            EXPECT_EQ(game.deaths(), 0);
            LifeStart life{.progress = {.checkpoint = Progress::Checkpoint{
                                            i, lamp.rect().toWorld({0, -lamp.rect().size.y / 2})}}};
            game.scene.restartLife(life);
            game.wait(3s);
            EXPECT_EQ(game.deaths(), 0) << "objects[" << i << "]";
        }
    }
}

TEST_P(CampaignLevel, IsNotFinishedByHoldingRightAndMashingJump) {
    if (COGWICK_HAS_DEBUG_INFO || GetParam() == 0) {
        GTEST_SKIP() << (GetParam() == 0 ? "the first level may be"
                                         : "too slow without optimisation");
    }
    for (const char* beat : {"5 right jump\n5 right\n", "12 right jump run\n10 right run\n",
                             "30 right jump\n5 right\n", "45 right jump run\n25 right run\n"}) {
        std::string text;
        for (int i = 0; i < 1200; ++i) {
            text += beat;
        }
        InputScript script = InputScript::fromText(text, "mashing");
        PlatformerGameScene scene(level);
        scene.setInputSource(&script);
        const RunLimit limit(scene, 12'000);

        scene.updateWorld(1h);

        EXPECT_EQ(scene.stepCount(), 12'000) << beat;
    }
}

INSTANTIATE_TEST_SUITE_P(, CampaignLevel,
                         testing::Range<std::size_t>(0, ourCampaign()->levels.size()),
                         [](const testing::TestParamInfo<std::size_t>& stage) {
                             std::string name(ourCampaign()->levels.at(stage.param).saveName);
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

} // namespace
} // namespace cogwick

#include "ui/Campaign.h"
#include "cogwick/replay/InputScript.h"
#include "game/scene/Prizes.h"
#include "game/scene/Timing.h"
#include "replay/RouteDriver.h"
#include "replay/RunLimit.h"
#include "support/OurGame.h"
#include "support/Playground.h"
#include "support/Process.h"
#include "view/GameView.h"

namespace cogwick {
namespace {

class CampaignLevel : public testing::TestWithParam<std::size_t> {
protected:
    void SetUp() override {
        // The soak test plays every level under the sanitizers.
        if (COGWICK_HAS_DEBUG_INFO && GetParam() > 0) {
            GTEST_SKIP() << "too slow without optimisation";
        }
    }

    /// Calls `afterEach` after every step.
    static void playRoute(PlatformerGameScene& scene, const std::function<void()>& afterEach) {
        const Subscription ticks = scene.afterEachTick(afterEach);
        const RouteRun run = followRoute(scene, "route");
        EXPECT_FALSE(run.failure) << run.failure->format();
    }

    std::string name{ourCampaign()->levels.at(GetParam()).saveName};
    std::shared_ptr<const Level> level = shippedLevel(name);
};

TEST_P(CampaignLevel, VerifiesWithEveryLampLeadingOnAndEveryPrizeInReach) {
    const Outcome outcome =
        runCogwick({"verify", name, "--legs", COGWICK_SOURCE "/tests/legs/" + name + ".json"});

    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_GE(coinsIn(*level), 20);
    EXPECT_EQ(embersIn(*level), 3);
}

TEST_P(CampaignLevel, VerifiesWithTheTuningTwoPercentOff) {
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

TEST_P(CampaignLevel, ItsRoutePassesALampEvery30SecondsWinsGoldAndFindsNoEmber) {
    PlatformerGameScene scene(level);
    std::set<std::size_t> lamps;
    double lastLamp = 0;

    playRoute(scene, [&] {
        const double now = secondsAt(scene, scene.stepCount());
        const auto& lamp = scene.progress().checkpoint;
        if (scene.progress().finished() || (lamp && lamps.insert(lamp->index).second)) {
            EXPECT_LE(now - std::exchange(lastLamp, now), 30) << "before " << now << " s";
        }
    });

    EXPECT_EQ(lamps.size(), std::ranges::count(level->objects, "Checkpoint", &LevelObject::type));
    EXPECT_THAT(scene.progress().embers, testing::IsEmpty());
    ASSERT_TRUE(level->scene.has("goldTime"));
    EXPECT_THAT(lastLamp / level->scene.get<double>("goldTime"),
                testing::AllOf(testing::Gt(0.85), testing::Le(1)))
        << "the route takes " << lastLamp << " s";
}

// A landing must be on screen at the take-off, or else for long enough to steer to it.
TEST_P(CampaignLevel, NoLeapOnItsRouteIsBlind) {
    constexpr std::size_t enoughSteps = 60;
    constexpr float margin = 0.4F; // m
    PlatformerGameScene scene(level);
    GameView view(scene);
    std::vector<RectF> flight; // What was seen on each step.
    const Subscription portals = scene.gameEvents().subscribe([&](const GameEvent& event) {
        if (event.kind == GameEvent::Kind::Teleported &&
            length(event.position - scene.player().position()) < 3) {
            flight.clear();
        }
    });

    playRoute(scene, [&] {
        view.advance(scene.dt());
        const Player::Stance stance = scene.player().stance();
        if (stance == Player::Stance::Airborne || stance == Player::Stance::Dashing) {
            flight.push_back(view.worldView({1280, 720}).grown(-margin));
            return;
        }
        const Vec2 landing = scene.player().position() -
                             Vec2{0, stance == Player::Stance::Grounded ? Player::size.y / 2 : 0};
        const auto shows = [&](const RectF& seen) { return seen.contains(landing); };
        EXPECT_TRUE(flight.empty() || shows(flight.front()) ||
                    std::cmp_greater_equal(std::ranges::count_if(flight, shows), enoughSteps))
            << "the landing at (" << landing.x << ", " << landing.y << ") on step "
            << scene.stepCount();
        flight.clear();
    });
}

TEST_P(CampaignLevel, IsSafeToWaitInAtTheStartAndAtEveryCheckpoint) {
    Playground game{level};
    game.wait(5s);
    for (std::size_t i = 0; i < level->objects.size(); ++i) {
        if (const LevelObject& lamp = level->objects[i]; lamp.type() == "Checkpoint") {
            EXPECT_EQ(game.deaths(), 0);
            const LifeStart life{
                .progress = {.checkpoint = Progress::Checkpoint{
                                 i, lamp.rect().toWorld({0, -lamp.rect().size.y / 2})}}};
            game.scene.restartLife(life);
            game.wait(3s);
            EXPECT_EQ(game.deaths(), 0) << "objects[" << i << "]";
        }
    }
}

TEST_P(CampaignLevel, IsNotFinishedByALoopOfHeldKeys) {
    if (GetParam() == 0) {
        GTEST_SKIP() << "the first level may be";
    }
    for (const char* beat :
         {"12 right jump run\n10 right run\n", "30 right jump\n5 right\n",
          "45 right jump run fire\n25 right run dash\n",
          "25 right run jump fire\n10 right run jump dash\n5 right run grab up\n"}) {
        std::string text;
        for (int i = 0; i < 600; ++i) {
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

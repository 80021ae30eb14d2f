// Embers, medals, skipping, the map and the assists, as a player meets them.

#include "support/Arcade.h"
#include "support/OurGame.h"
#include "ui/screens/TitleScreen.h"

namespace cogwick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Progressing : public testing::Test {
protected:
    Progressing() { game.shell().show<TitleScreen>(); }

    /// A small level that counts as that stage of the campaign.
    void startAs(std::size_t stage, const std::string& objects, const std::string& scene = "{}") {
        const ReadResult quick = readText(fmt::format(
            R"({{"scene": {}, "objects": [{} {} {{"type": "Goal", "position": [13, 1]}}], "route": [{{"do": "go", "x": 99}}]}})",
            scene, onFlatGround, objects));
        game.shell().behindCurtain([&] {
            game.shell().show<PlayScreen>(SessionDef{quick.level},
                                          LevelOrigin{ourGame().levelFile(nameOf(stage))});
        });
        game.wait(600ms);
    }
    void hold(SDL_Keycode key, std::chrono::milliseconds time) {
        game.key(key, true);
        game.wait(time);
        game.key(key, false);
    }
    static const std::string& nameOf(std::size_t stage) {
        return ourCampaign()->levels.at(stage).saveName;
    }
    static bool isOpen(std::size_t stage, const SaveGame& save) {
        return Stage{ourCampaign(), stage}.isUnlocked(save);
    }
    const Results& results() { return dynamic_cast<ResultsMenu&>(game.menu()).results(); }
    /// As the next start of the game would find it.
    SaveGame saved() const {
        return Profile(folder.path(""), [](const std::string& why) { FAIL() << why; }).save();
    }

    ScratchFolder folder;
    Arcade game{folder.path(""), {640, 360}};
};

TEST_F(Progressing, AnEmberIsKeptAtOnceAndThroughADeathAndAddsUpOverRuns) {
    const std::string embers =
        R"({"type": "Ember", "position": [3, 1]}, {"type": "Ember", "position": [-2, 1]},
        {"type": "Ember", "position": [0, 9]}, {"type": "Spikes", "position": [-4, 0.25]},)";
    startAs(0, embers);

    hold(SDLK_LEFT, 700ms);
    game.wait(1500ms);

    EXPECT_EQ(game.scene().progress().deaths, 1);
    EXPECT_EQ(std::ranges::count(game.scene().objects(), "Ember", &RenderableObject::type), 2);
    EXPECT_THAT(saved().embersOf(nameOf(0)), ElementsAre(1));
    EXPECT_FALSE(isOpen(1, saved()));

    startAs(0, embers);
    game.finishLevel();
    EXPECT_THAT(saved().embersOf(nameOf(0)), ElementsAre(0, 1));
    EXPECT_EQ(results().embers, 2);
}

TEST_F(Progressing, AWorldsOwnEmbersOpenItsExtraLevel) {
    const Pack::World& meadow = ourCampaign()->worlds.front();
    SaveGame save;
    for (int ember = 0; ember < meadow.embers; ++ember) {
        EXPECT_FALSE(isOpen(meadow.extra.value(), save));
        save.embers[nameOf(static_cast<std::size_t>(ember / 3))].insert(ember % 3);
    }

    EXPECT_TRUE(isOpen(meadow.extra.value(), save));
    EXPECT_FALSE(isOpen(ourCampaign()->worlds.back().extra.value(), save));
}

TEST_F(Progressing, ATimeWinsAMedalAndNamesTheNext) {
    for (const auto& [goldTime, medal, next] :
         {std::tuple("1", "bronze", "Silver at 0:01.50"),
          std::tuple("1.5", "silver", "Gold at 0:01.50"), std::tuple("3", "gold", "")}) {
        startAs(0, "", fmt::format(R"({{"goldTime": {}}})", goldTime));
        game.finishLevel();

        EXPECT_THAT(std::string(results().timeSprite), HasSubstr(medal)) << results().seconds;
        EXPECT_THAT(results().verdict, HasSubstr(next));
    }
}

TEST_F(Progressing, ANewEditionKeepsTheEarlierTimeAndRacesItsGhostButHasItsOwnBest) {
    const Record earlier{5, {{1, {0.5, {{{0, 1}, {9, 1}}}}}}};
    game.shell().profile().addRun(nameOf(1), earlier);

    startAs(1, "", R"({"edition": 2})");
    EXPECT_EQ(game.play().run()->rival, earlier.fastest.at(1).ghost);
    game.finishLevel();

    EXPECT_TRUE(results().isNewBest);
    const Record now = *saved().recordOf(nameOf(1));
    EXPECT_EQ(now.fastest.at(1), earlier.fastest.at(1));
    EXPECT_EQ(now.secondsIn(2), results().seconds);
    EXPECT_EQ(now.coins, 5);
}

TEST_F(Progressing, NothingThatAFormat1SaveHadOpenIsLockedEvenAfterItIsWrittenAgain) {
    const std::array order{"first-light", "tipping-point",     "windmill-hill",
                           "thin-ice",    "assembly-line",     "powder-store",
                           "escapement",  "through-the-glass", "the-last-lamp"};
    std::string finished;
    for (std::size_t next = 1; next < order.size(); ++next) {
        finished +=
            fmt::format(R"({{"level": "{}", "coins": 3, "seconds": 40, "ghost": [[1, 2]]}},)",
                        order.at(next - 1));
        folder.write("save.json", R"({"save": 1, "finished": [)" + finished + "]}");
        Profile(folder.path(""), {}).addRun("another", {});

        const std::size_t stage =
            ourCampaign()->stageOf(ourGame().levelFile(order.at(next))).value();
        EXPECT_TRUE(isOpen(stage, saved())) << order.at(next);
        EXPECT_EQ(*saved().recordOf(order.at(next - 1)), (Record{3, {{1, {40, {{{1, 2}}}}}}}));
    }
}

TEST_F(Progressing, SkippingOpensTheNextLevelAndContinueGoesThere) {
    startAs(0, "");
    game.tap(SDLK_ESCAPE);

    game.choose("Skip this level");

    EXPECT_EQ(game.play().stage().value().index, 1);
    EXPECT_EQ(saved().recordOf(nameOf(0)), nullptr);
    EXPECT_EQ(firstUnfinished(ourCampaign(), saved()).value().index, 1);
    EXPECT_FALSE(isOpen(2, saved()));
}

TEST_F(Progressing, OneKeyRestartsAtOnceInPlayAndAtTheResults) {
    startAs(0, "");
    hold(SDLK_BACKSPACE, 100ms);
    hold(SDLK_RIGHT, 500ms);

    game.tap(SDLK_r);
    EXPECT_LT(game.scene().stepCount(), 10);
    EXPECT_EQ(game.play().session().help(), "");

    game.finishLevel();
    game.tap(SDLK_r);
    EXPECT_EQ(game.shell().dialog(), nullptr);
    EXPECT_FALSE(game.scene().progress().finished());
}

TEST_F(Progressing, TheHudSaysAtOnceThatARewindHasVoidedTheTime) {
    startAs(0, "");
    const auto showsNote = [&] {
        int gold = 0;
        for (int i = 0; i < 50 * 12; ++i) {
            const Color color = game.picture.colorAt(578 + i % 50, 37 + i / 50);
            gold += color.r > 150 && color.b < 100 ? 1 : 0;
        }
        return gold > 10;
    };
    EXPECT_FALSE(showsNote());

    game.tap(SDLK_BACKSPACE);
    game.wait(300ms);

    EXPECT_TRUE(showsNote());
}

TEST_F(Progressing, TheResultsStandClearOfTheHeroAndTheBeacon) {
    startAs(0, "");
    game.finishLevel();

    const RectF& seen = game.play().session().view().drawnView();
    const float share = (15 - seen.min.x) / seen.size().x;
    EXPECT_LT(share, 1 - ResultsMenu::width / (15 * 16.0F / 9));
}

TEST_F(Progressing, AWorldBrightensOnTheMapAsItsBeaconsAreLit) {
    game.choose("Levels");
    const auto brightness = [&](int x) {
        game.wait(100ms);
        return int{game.picture.colorAt(x, 60).g};
    };
    const int meadow = brightness(60);
    const int tower = brightness(500);

    for (std::size_t stage = 0; stage < ourCampaign()->worlds.front().count; ++stage) {
        game.shell().profile().addRun(nameOf(stage), {});
    }

    EXPECT_GT(brightness(60), 2 * meadow);
    EXPECT_EQ(brightness(500), tower);
    game.tap(SDLK_RIGHT);
    game.tap(SDLK_DOWN);
    game.tap(SDLK_RETURN);
    game.wait(1s);
    EXPECT_EQ(game.play().stage().value().index, 2);
}

TEST_F(Progressing, AlwaysRunTurnsTheRunKeyIntoWalkAndTheTimeStillCounts) {
    game.shell().changeSettings([](Settings& settings) { settings.alwaysRun = true; });
    startAs(0, "");
    game.key(SDLK_LEFT, true);
    game.wait(500ms);
    EXPECT_NEAR(game.scene().player().velocity().x, -10, 0.1);

    game.key(SDLK_z, true);
    game.wait(500ms);

    EXPECT_NEAR(game.scene().player().velocity().x, -6, 0.1);
    EXPECT_EQ(game.play().session().help(), "");
}

TEST_F(Progressing, AToggledGrabHoldsUntilTheNextPressAndAMissIsForgotten) {
    game.shell().changeSettings([](Settings& settings) { settings.toggleGrab = true; });
    startAs(0, R"({"type": "Box", "position": [3, 0.5]},)");
    game.tap(SDLK_s);
    game.wait(500ms);
    hold(SDLK_RIGHT, 400ms);
    EXPECT_EQ(game.scene().player().load(), nullptr);

    game.tap(SDLK_s);
    game.wait(2s);
    EXPECT_NE(game.scene().player().load(), nullptr);

    game.tap(SDLK_s);
    game.wait(1s);
    EXPECT_EQ(game.scene().player().load(), nullptr);
}

TEST_F(Progressing, ExtraDashesLastThroughARewindToTheStartAndADeath) {
    game.shell().changeSettings([](Settings& settings) { settings.extraDashes = 2; });
    startAs(0, R"({"type": "Spikes", "position": [-2, 0.25]},)");

    hold(SDLK_BACKSPACE, 3s);
    game.wait(500ms);
    hold(SDLK_LEFT, 500ms);
    game.wait(2s);

    EXPECT_EQ(game.scene().progress().deaths, 1);
    EXPECT_EQ(game.scene().player().tuning().extraDashes, 2);
}

} // namespace
} // namespace cogwick

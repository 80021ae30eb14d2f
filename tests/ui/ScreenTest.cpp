#include "support/Arcade.h"
#include "support/OurGame.h"
#include "ui/Campaign.h"
#include "ui/screens/EndingScreen.h"
#include "ui/screens/TitleScreen.h"
#include "ui/screens/WorldMap.h"

#include <set>

namespace cogwick {
namespace {

using testing::HasSubstr;

class Screens : public testing::Test {
protected:
    Screens() { start(); }

    void start(const std::string& objects = onFlatGround) {
        game.shell().show<PlayScreen>(SessionDef{levelOf(objects)});
    }

    /// A level of a second or two that counts as that stage of the campaign.
    void startAs(std::size_t stage, int goalX = 6) {
        const ReadResult quick =
            readText(fmt::format(R"({{"objects": [{} {{"type": "Coin", "position": [2, 1]}},
            {{"type": "Goal", "position": [{}, 1]}}], "route": [{{"do": "go", "x": 99}}]}})",
                                 onFlatGround, goalX));
        game.shell().behindCurtain([&] {
            game.shell().show<PlayScreen>(
                SessionDef{quick.level},
                LevelOrigin{ourGame().levelFile(ourCampaign()->levels.at(stage).saveName)});
        });
        game.wait(600ms);
    }

    const Results& results() { return dynamic_cast<ResultsMenu&>(game.menu()).results(); }
    /// As the next start of the game would find it.
    SaveGame saved() {
        return Profile(folder.path("home"), [](const std::string& why) { FAIL() << why; }).save();
    }

    ScratchFolder folder;
    Arcade game{folder.path("home")};
};

TEST_F(Screens, TheTitlePlaysARouteAndLeadsThroughTheFirstLevelToTheSecond) {
    const TitleScreen& title = game.shell().show<TitleScreen>();
    game.wait(3s);
    EXPECT_GT(title.demo()->player().position().x, 15);

    game.choose("Start");
    game.finishLevel();
    EXPECT_TRUE(results().isNewBest);
    EXPECT_EQ(saved().recordOf("first-light")->secondsIn(1), results().seconds);
    EXPECT_EQ(saved().recordOf("first-light")->coins, results().coins);

    game.choose("Next level");
    EXPECT_EQ(game.play().stage().value().index, 1);
    game.tap(SDLK_ESCAPE);
    game.choose("Levels");
    game.tap(SDLK_ESCAPE);
    game.choose("Continue");
    EXPECT_EQ(game.scene().level().name, "Tipping Point");
}

TEST_F(Screens, APausedGameDrawsNothingUntilAKeyAndOwesNothingForIt) {
    const auto framesIn = [&](std::chrono::seconds time) {
        game.framesDrawn = 0;
        game.wait(time);
        return game.framesDrawn;
    };
    EXPECT_EQ(framesIn(3s), 15);

    for (const SDL_Keycode pause : {SDLK_ESCAPE, SDLK_p}) {
        game.tap(pause);
        game.wait(2s);
        EXPECT_EQ(framesIn(3s), 0);

        const std::int64_t steps = game.scene().stepCount();
        game.key(pause, true);
        EXPECT_EQ(game.scene().stepCount(), steps);
        game.key(pause, false);
        EXPECT_EQ(framesIn(2s), 10);
        EXPECT_GT(game.scene().stepCount(), steps + 100);
    }
}

TEST_F(Screens, APausedGameStillShowsANoticeOrThePauseButtonAndTakesItAway) {
    game.tap(SDLK_p);
    game.wait(3s);
    const std::string plain = game.picture.png();

    game.shell().tell("Some news");
    game.wait(2s);
    EXPECT_NE(game.picture.png(), plain);

    game.wait(5s);
    EXPECT_EQ(game.picture.png(), plain);

    game.send({.motion = {.type = SDL_MOUSEMOTION, .x = 9, .y = 9}});
    game.wait(1s);
    EXPECT_NE(game.picture.png(), plain);
    game.wait(3s);
    EXPECT_EQ(game.picture.png(), plain);
}

TEST_F(Screens, TheMouseAloneReachesALevelButNotALockedOneAndPausesIt) {
    game.shell().show<TitleScreen>();
    game.click({-8, 0.4F});
    ASSERT_NE(dynamic_cast<WorldMap*>(game.shell().dialog()), nullptr);

    game.click({-9.1F, 2.5F});
    game.wait(1s);
    ASSERT_NE(dynamic_cast<WorldMap*>(game.shell().dialog()), nullptr);

    game.click({-11.8F, 3.6F});
    game.wait(1s);
    EXPECT_EQ(game.play().stage().value().index, 0);
    game.click({10.2F, 6.6F});
    EXPECT_EQ(game.menu().page().title, "Paused");
}

TEST_F(Screens, TheLastLevelLeadsToTheEnding) {
    startAs(ourCampaign()->mainCount() - 1);
    game.finishLevel();

    game.choose("See the dawn");
    game.tap(SDLK_SPACE);
    game.wait(10s);
    EXPECT_EQ(game.shell().dialog(), nullptr) << "the worlds are still waking";
    game.wait(10s);

    EXPECT_NE(dynamic_cast<EndingScreen*>(game.shell().screen()), nullptr);
    game.choose("Title screen");
    game.choose("Playground");
    EXPECT_EQ(game.play().stage(), std::nullopt);
}

TEST_F(Screens, EveryItemOfEveryMenuDoesSomething) {
    const std::vector<std::vector<std::string>> paths{
        {}, {"Options"}, {"Options", "Controls…"}, {"Options", "Assists…"}};
    for (const bool fromTitle : {true, false}) {
        for (const std::vector<std::string>& path :
             std::span(paths).first(fromTitle ? 1 : paths.size())) {
            for (std::size_t index = 0, count = 1; index < count; ++index) {
                game.shell().behindCurtain([&] {
                    if (fromTitle) {
                        game.shell().show<TitleScreen>();
                    } else {
                        start();
                    }
                });
                game.wait(600ms);
                game.tap(SDLK_ESCAPE);
                for (const std::string& label : path) {
                    game.select(label);
                    game.tap(SDLK_RETURN);
                }
                count = game.menu().page().items.size();
                const Menu::Item item = game.menu().page().items[index];
                const Dialog* dialog = game.shell().dialog();
                const Settings settings = game.shell().settings();
                if (item.label == "Quit") {
                    continue; // Tested in a real window.
                }

                game.select(item.label);
                game.tap(SDLK_RETURN);
                game.wait(600ms);

                const auto* menu = game.shell().dialog() == dialog
                                       ? dynamic_cast<Menu*>(game.shell().dialog())
                                       : nullptr;
                EXPECT_TRUE(menu == nullptr || game.shell().settings() != settings ||
                            game.menu().page().title.empty() != fromTitle ||
                            game.menu().page().items[index].label != item.label ||
                            game.menu().page().items[index].help != item.help)
                    << item.label;
            }
        }
    }
}

TEST_F(Screens, OnlyABetterRunReplacesTheBestTimeAndItsGhost) {
    for (const auto& [goalX, isBest] :
         {std::pair(12, true), std::pair(18, false), std::pair(6, true)}) {
        startAs(0, goalX);
        game.finishLevel();

        EXPECT_EQ(results().isNewBest, isBest);
        EXPECT_NEAR(saved().recordOf("first-light")->fastest.at(1).ghost.places.back().x,
                    std::min(goalX, 12) - 1.4, 0.4);
    }
}

TEST_F(Screens, TheGhostRunsAheadOfAnIdlePlayerUnlessItIsTurnedOff) {
    startAs(0, 30);
    game.finishLevel();
    game.choose("Play again");
    game.wait(1s);
    game.tap(SDLK_p);
    const std::string withGhost = game.picture.png();

    game.shell().changeSettings([](Settings& settings) { settings.ghost = false; });
    game.shell().frame(0ms);

    EXPECT_NE(game.picture.png(), withGhost);
    game.shell().changeSettings([](Settings& settings) { settings.ghost = true; });
    game.shell().frame(0ms);
    EXPECT_EQ(game.picture.png(), withGhost);
}

TEST_F(Screens, ARunWithHelpUnlocksTheNextLevelButSetsNoTime) {
    const auto change = [&](auto Settings::*member, auto value) {
        game.shell().changeSettings([&](Settings& settings) { settings.*member = value; });
        game.wait(100ms);
        game.shell().changeSettings([](Settings& settings) { settings = {}; });
    };
    const auto twice = [&](SDL_Keycode first, SDL_Keycode second) {
        game.tap(first);
        game.tap(second);
    };
    const std::vector<std::pair<std::string, std::function<void()>>> helps{
        {"rewind", [&] { game.tap(SDLK_BACKSPACE); }},
        {"inspector", [&] { twice(SDLK_F1, SDLK_F1); }},
        {"inspector", [&] { twice(SDLK_LEFTBRACKET, SDLK_RIGHTBRACKET); }},
        {"inspector", [&] { twice(SDLK_PERIOD, SDLK_p); }},
        {"inspector",
         [&] {
             game.scene().post({.kind = Command::Kind::Spawn, .vector = {-5, 1}, .text = "Box"});
         }},
        {"assist", [&] { change(&Settings::gameSpeed, 0.5F); }},
        {"assist", [&] { change(&Settings::invulnerable, true); }},
        {"assist", [&] { change(&Settings::extraDashes, 1); }}};
    for (std::size_t stage = 0; stage < helps.size(); ++stage) {
        startAs(stage);
        game.wait(400ms);
        helps[stage].second();
        game.finishLevel();

        EXPECT_THAT(results().verdict, HasSubstr(helps[stage].first));
        EXPECT_TRUE((Stage{ourCampaign(), stage + 1}.isUnlocked(saved())));
        EXPECT_FALSE((Stage{ourCampaign(), stage + 2}.isUnlocked(saved())));
        EXPECT_EQ(*saved().recordOf(ourCampaign()->levels.at(stage).saveName), Record{.coins = 1});
    }
}

TEST_F(Screens, AssistsSlowTheGameAndTakeThePlayerOverSpikesButNotOverAPit) {
    start(
        playerAtOrigin +
        R"({"type": "Terrain", "points": [[-5, 0], [10, 0]]}, {"type": "Spikes", "position": [3, 0.25]},
        {"type": "Slime", "position": [-3, 0.4], "facing": "right"})");
    game.shell().changeSettings([](Settings& settings) {
        settings.gameSpeed = 0.5F;
        settings.invulnerable = true;
    });
    game.wait(4s);
    EXPECT_EQ(game.scene().stepCount(), 200);

    game.key(SDLK_RIGHT, true);
    game.wait(2s);
    EXPECT_GT(game.scene().player().position().x, 5);
    EXPECT_EQ(game.scene().progress().deaths, 0);
    game.wait(4s);
    EXPECT_EQ(game.scene().progress().deaths, 1);
}

TEST_F(Screens, LosingTheFocusPausesAndTheKeyThatResumesIsNoJump) {
    start();
    game.key(SDLK_RIGHT, true);
    game.wait(400ms);

    game.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    const std::int64_t steps = game.scene().stepCount();
    game.wait(1s);
    EXPECT_EQ(game.scene().stepCount(), steps);

    game.key(SDLK_SPACE, true);
    game.wait(300ms);
    EXPECT_GT(game.scene().stepCount(), steps);
    EXPECT_TRUE(game.scene().player().onGround());
    EXPECT_NEAR(game.scene().player().velocity().x, 0, 0.01);
}

TEST_F(Screens, LosingTheFocusBehindTheCurtainPausesWhatComesNext) {
    game.play().restart();
    game.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});

    game.wait(2s);

    EXPECT_EQ(game.scene().stepCount(), 0);
}

TEST_F(Screens, HoppingAtTheGoalDoesNotSkipTheResults) {
    startAs(0);
    game.key(SDLK_RIGHT, true);
    game.wait(1500ms);

    for (int hop = 0; hop < 12; ++hop) {
        game.tap(SDLK_SPACE);
        game.wait(300ms);
    }

    EXPECT_EQ(game.menu().page().title, "The beacon is lit!");
}

TEST_F(Screens, ThePauseMenuLeadsBackToTheCheckpointAndThatIsNoHelp) {
    start(onFlatGround + R"({"type": "Checkpoint", "position": [3, 1]})");
    game.key(SDLK_RIGHT, true);
    game.wait(2s);
    game.key(SDLK_RIGHT, false);
    game.tap(SDLK_ESCAPE);

    game.choose("Back to the checkpoint");

    EXPECT_NEAR(game.scene().player().position().x, 3, 0.01);
    EXPECT_EQ(game.play().session().help(), "");
}

TEST_F(Screens, OptionsReachTheWindowAndTheNextStart) {
    game.shell().show<TitleScreen>();
    game.choose("Options");
    for (const char* label : {"Full screen", "VSync", "Frame cap"}) {
        game.choose(label);
    }
    game.click({2.7F, 4.2F}); // The third notch of the music's bar.
    game.tap(SDLK_LEFT);

    const DisplayMode wanted{.fullScreen = true, .vsync = false, .frameCap = 30};
    EXPECT_EQ(game.mode, wanted);
    Arcade next(folder.path("home"));
    EXPECT_EQ(next.mode, wanted);
    EXPECT_EQ(next.shell().settings().musicVolume, 0.2F);
}

TEST_F(Screens, ABlastShakesThePictureUnlessMotionIsReduced) {
    for (const bool reduced : {false, true}) {
        game.shell().changeSettings([&](Settings& settings) { settings.reducedMotion = reduced; });
        start(onFlatGround + R"({"type": "Barrel", "position": [7, 0.6]})");
        game.wait(2s);
        game.tap(SDLK_f);
        std::set<int> horizons;
        for (int frame = 0; frame < 25; ++frame) {
            game.shell().frame(20ms);
            int y = 143;
            for (; y > 0 && game.picture.colorAt(3, y) != Color::rgb(0x3F8F72); --y) {
            }
            horizons.insert(y);
        }

        EXPECT_EQ(horizons.size() == 1, reduced);
        EXPECT_LE(*horizons.rbegin() - *horizons.begin(), 5); // About half a metre.
    }
}

} // namespace
} // namespace cogwick

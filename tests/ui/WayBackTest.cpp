// No single key loses a run, and Esc leads back from everywhere.

#include "support/Arcade.h"
#include "support/OurGame.h"
#include "tools/editor/EditorScreen.h"
#include "ui/Campaign.h"
#include "ui/screens/EndingScreen.h"
#include "ui/screens/LabScreen.h"
#include "ui/screens/TitleScreen.h"
#include "ui/screens/WorldMap.h"

namespace cogwick {
namespace {

class WayBack : public testing::Test {
protected:
    /// A run of the campaign's first stage that has a coin and a checkpoint to lose.
    void startRun() {
        const ReadResult quick = readText(R"({"objects": [)" + onFlatGround + R"(
            {"type": "Coin", "position": [2, 1]}, {"type": "Checkpoint", "position": [3, 1]},
            {"type": "Goal", "position": [30, 1]}], "route": [{"do": "go", "x": 99}]})");
        game.shell().show<PlayScreen>(
            SessionDef{quick.level},
            LevelOrigin{ourGame().levelFile(ourCampaign()->levels.front().saveName)});
        game.key(SDLK_RIGHT, true);
        game.wait(2s);
        game.key(SDLK_RIGHT, false);
    }
    bool hasTheRun() {
        return shows<PlayScreen>() && game.shell().isRunning() && game.play().stage() &&
               game.play().stage()->index == 0 && game.scene().progress().coins.size() == 1 &&
               game.scene().progress().checkpoint && game.scene().progress().deaths == 0;
    }
    void escape() {
        game.tap(SDLK_ESCAPE);
        game.wait(800ms);
    }
    void tapOnPad(int button) {
        for (const Uint32 type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP}) {
            game.send({.cbutton = {.type = type, .button = static_cast<Uint8>(button)}});
        }
    }
    template <class Wanted>
    bool shows() {
        return dynamic_cast<Wanted*>(game.shell().screen()) != nullptr;
    }

    ScratchFolder folder;
    Arcade game{folder.path("home"), {64, 36}};
};

TEST_F(WayBack, NoKeyAndNoButtonButRestartLosesARun) {
    startRun();
    const auto comeBack = [&] {
        do { // On a slow machine a rewind takes more frames.
            game.shell().frame(0ms);
        } while (shows<PlayScreen>() && !game.shell().isCovered() &&
                 !game.play().session().isSettled());
        if (!shows<PlayScreen>() || game.shell().isCovered()) {
            game.tap(SDLK_ESCAPE);
        }
        return hasTheRun() && !game.shell().isCovered();
    };

    for (int scancode = SDL_SCANCODE_A; scancode <= SDL_SCANCODE_RGUI; ++scancode) {
        if (scancode == SDL_SCANCODE_R) {
            continue;
        }
        game.tap(SDL_SCANCODE_TO_KEYCODE(scancode));
        ASSERT_TRUE(comeBack()) << "scancode " << scancode;
    }
    for (SDL_Keycode key = 1; key <= SDLK_DELETE; ++key) {
        if (std::tolower(key) != SDLK_r &&
            key != SDLK_COMMA) { // The comma holds the frame until the next key: see below.
            game.tap(key);
            ASSERT_TRUE(comeBack()) << "key " << key;
        }
    }
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
        if (button == SDL_CONTROLLER_BUTTON_BACK) {
            continue;
        }
        tapOnPad(button);
        ASSERT_TRUE(comeBack()) << "button " << button;
    }
}

TEST_F(WayBack, ARunWaitsUnchangedBehindTheEditorAndCanStillSetABestTime) {
    startRun();
    game.key(SDLK_e, true);
    ASSERT_TRUE(shows<EditorScreen>());
    game.key(SDLK_e, false);
    game.wait(5s);
    game.tap(SDLK_SPACE);

    game.key(SDLK_ESCAPE, true);

    ASSERT_TRUE(hasTheRun());
    EXPECT_NEAR(static_cast<double>(game.scene().stepCount()), 202, 1);
    game.wait(100ms);
    EXPECT_TRUE(game.scene().player().onGround());
    game.finishLevel();
    EXPECT_TRUE(dynamic_cast<ResultsMenu&>(game.menu()).results().isNewBest);
}

TEST_F(WayBack, ARunOutlastsAPlayTestAndAGamepadLeavesTheEditorToo) {
    startRun();
    for (int slip = 0; slip < 3; ++slip) { // To the editor, into a play-test, and out of it.
        game.tap(SDLK_e);
    }
    ASSERT_TRUE(shows<EditorScreen>());

    tapOnPad(SDL_CONTROLLER_BUTTON_B);

    EXPECT_TRUE(hasTheRun());
}

TEST_F(WayBack, ATickStoppedBetweenPhasesIsFinishedBeforeTheEditorOpens) {
    startRun();
    SDL_Event edit = keyEvent(SDLK_e);
    game.play().session().time().stepPhase();
    SDL_PushEvent(&edit);
    game.play().advance(0ms); // The stopped tick takes the key.
    game.shell().frame(0ms);
    ASSERT_TRUE(shows<EditorScreen>());

    escape();

    EXPECT_TRUE(hasTheRun());
}

TEST_F(WayBack, ThePauseMenuUndoesTheInspectorsKeys) {
    startRun();
    for (const SDL_Keycode key : {SDLK_LEFTBRACKET, SDLK_m, SDLK_p, SDLK_ESCAPE}) {
        game.tap(key);
    }
    const std::int64_t steps = game.scene().stepCount();

    game.choose("Back to normal play");

    EXPECT_NEAR(static_cast<double>(game.scene().stepCount() - steps), 101, 1);
    EXPECT_FALSE(game.play().session().view().freeCamera);
}

TEST_F(WayBack, ADirectionStillHeldFromPlayDoesNotMoveThePauseMenuOffResume) {
    startRun();
    game.send(
        {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_DPAD_DOWN}});
    tapOnPad(SDL_CONTROLLER_BUTTON_START);

    for (int frame = 0; frame < 10; ++frame) {
        game.wait(100ms);
        EXPECT_EQ(game.menu().selected(), 0);
    }
}

TEST_F(WayBack, EscLeadsFromTheResultsToTheLevelsAndOnToTheTitle) {
    startRun();
    game.finishLevel();

    escape();
    EXPECT_NE(dynamic_cast<WorldMap*>(game.shell().dialog()), nullptr);
    escape();

    EXPECT_EQ(game.menu().page().items.front().label, "Continue");
}

TEST_F(WayBack, EscLeadsFromEveryOtherScreenToTheTitle) {
    const std::map<std::string, std::function<void()>> screens{
        {"lab", [&] { game.shell().show<LabScreen>(10U, lab::Algorithm::Brute); }},
        {"editor", [&] { showEditor(game.shell(), folder.path("new.json"), std::nullopt); }},
        {"ending", [&] { game.shell().show<EndingScreen>(ourCampaign()); }},
        {"ending's menu", [&] { game.shell().show<EndingScreen>(ourCampaign()).advance(30s); }}};
    game.shell().show<TitleScreen>();
    for (const auto& [name, show] : screens) {
        game.shell().atOnce(show);
        game.wait(400ms);
        ASSERT_FALSE(shows<TitleScreen>()) << name;

        escape();

        EXPECT_TRUE(shows<TitleScreen>()) << name;
    }
}

} // namespace
} // namespace cogwick

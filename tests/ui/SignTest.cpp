// What the player reads on a Sign's board.

#include "replay/History.h"
#include "support/Arcade.h"

namespace cogwick {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

std::string signWith(std::string_view fields, float x = 1) {
    return onFlatGround +
           fmt::format(R"({{"type": "Sign", "position": [{}, 0.65], {}}})", x, fields);
}

const std::string threePages = R"("text": "One\n\nTwo\nlines\n \n\nThree\n", "paged": true)";

/// All the words on the boards. With no step, they are as the editor shows them.
std::vector<std::string> wordsAt(const PlatformerGameScene& scene,
                                 std::optional<std::int64_t> step) {
    DrawList list;
    list.begin(RectF::around({}, {60, 60}));
    scene.drawCaptions(list, {[](const Text&) {
                                  return Vec2{1, 0.5F};
                              },
                              [](std::string_view control) { return fmt::format("[{}]", control); },
                              scene.player().position(), step});
    std::vector<std::string> words;
    for (const DrawList::Command& command : list.commands()) {
        if (const auto* text = std::get_if<Text>(&command)) {
            words.emplace_back(text->words());
        }
    }
    return words;
}

std::vector<std::string> wordsNow(const PlatformerGameScene& scene) {
    return wordsAt(scene, scene.stepCount());
}

TEST(Sign, ShowsOnePageAtATimeAndSaysHowToTurnIt) {
    Playground game{signWith(threePages)};
    EXPECT_THAT(wordsNow(game.scene), ElementsAre("One", "1 / 3", "Next", "[up]"));

    game.press(Action::Up);
    EXPECT_THAT(wordsNow(game.scene), ElementsAre("Two\nlines", "2 / 3", "Next", "[up]"));
    game.hold(Action::Up);
    game.wait(1s);
    game.release(Action::Up);
    EXPECT_THAT(wordsNow(game.scene), ElementsAre("Three", "3 / 3", "Again", "[up]"));
    game.press(Action::Up);
    EXPECT_THAT(wordsNow(game.scene), Contains("One"));
}

TEST(Sign, IsNotTurnedFromAfar) {
    Playground game{signWith(threePages, 4)};
    Playground wider{signWith(threePages + R"(, "showWithin": 6)", 4)};

    game.press(Action::Up);
    wider.press(Action::Up);

    EXPECT_THAT(wordsNow(game.scene), Contains("1 / 3"));
    EXPECT_THAT(wordsNow(wider.scene), Contains("2 / 3"));
}

TEST(Sign, ABlankLineIsOnlyThatUnlessItIsPaged) {
    Playground game{signWith(R"("text": "One\n\nTwo")")};

    game.press(Action::Up);

    EXPECT_THAT(wordsNow(game.scene), ElementsAre("One\n\nTwo"));
}

TEST(Sign, WithOnePageOrNoneHasNothingToTurn) {
    EXPECT_THAT(wordsNow(Playground{signWith(R"("text": "\nOne\n\n", "paged": true)")}.scene),
                ElementsAre("One"));
    EXPECT_THAT(wordsNow(Playground{signWith(R"("text": "\n\n", "paged": true)")}.scene),
                ElementsAre(""));
}

TEST(Sign, CanShowOnlyWhileTheHeroIsNearButAlwaysDoesInTheEditor) {
    Playground game{signWith(R"("text": "Psst", "showWithin": 3)", 8)};
    EXPECT_THAT(wordsNow(game.scene), IsEmpty());
    EXPECT_THAT(wordsAt(game.scene, std::nullopt), ElementsAre("Psst"));

    game.holdUntil(Action::Right, [&] { return game.position().x > 5.5F; });
    EXPECT_THAT(wordsNow(game.scene), ElementsAre("Psst"));
    game.holdUntil(Action::Right, [&] { return game.position().x > 11; });
    EXPECT_THAT(wordsNow(game.scene), IsEmpty());
}

TEST(Sign, ARewindTurnsItsPagesBackAsItGoes) {
    Playground game{signWith(threePages)};
    History history(game.scene, Recorder::Purpose::File);
    for (int turn = 0; turn < 2; ++turn) {
        game.wait(1s);
        game.press(Action::Up);
    }

    history.rewind(500ms);
    EXPECT_THAT(wordsAt(game.scene, history.rewinder().shown().status().step), Contains("2 / 3"));
    while (!history.isSettled()) {
        history.catchUp();
    }
    EXPECT_THAT(wordsNow(game.scene), Contains("2 / 3"));
}

TEST(Sign, ARecordingTurnsTheSamePages) {
    Playground game{signWith(threePages)};
    Recorder recorder(game.scene, Recorder::Purpose::File);
    game.press(Action::Up);
    game.wait(1s);
    const RecordingResult loaded =
        readRecording(toText(recorder.recording()), "a.rec", Catalogue::builtIn().schemas());
    PlatformerGameScene scene(loaded.level);
    const Replayer replayer(scene, loaded.recording.value());

    scene.updateWorld(1h);

    EXPECT_THAT(wordsNow(scene), Contains("2 / 3"));
    EXPECT_EQ(scene.stateHash(), game.scene.stateHash());
}

TEST(Sign, IsTurnedByAKeyAGamepadAndAThumb) {
    const ScratchFolder folder;
    Arcade game(folder.path("home"));
    game.shell().show<PlayScreen>(SessionDef{levelOf(signWith(threePages))});
    game.wait(200ms);

    game.tap(SDLK_UP);
    game.wait(100ms);
    EXPECT_THAT(wordsNow(game.scene()), Contains("2 / 3"));

    for (const Uint32 type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP}) {
        game.send({.cbutton = {.type = type, .button = SDL_CONTROLLER_BUTTON_DPAD_UP}});
        game.wait(50ms);
    }
    EXPECT_THAT(wordsNow(game.scene()), Contains("3 / 3"));

    game.send({.tfinger = {.type = SDL_FINGERDOWN, .x = 0.2F, .y = 0.7F}});
    game.send({.tfinger = {.type = SDL_FINGERMOTION, .x = 0.2F, .y = 0.6F}});
    game.wait(100ms);
    EXPECT_THAT(wordsNow(game.scene()), Contains("1 / 3"));
}

} // namespace
} // namespace cogwick

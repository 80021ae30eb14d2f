#include "tools/editor/EditorScreen.h"
#include "support/Arcade.h"

namespace cogwick {
namespace {

using testing::HasSubstr;

class EditorInTheGame : public testing::Test {
protected:
    EditorInTheGame() { showEditor(game->shell(), file, std::nullopt); }

    EditorScreen& screen() { return dynamic_cast<EditorScreen&>(*game->shell().screen()); }
    Editor& editor() { return screen().editor(); }
    void ctrl(SDL_Keycode key) {
        SDL_Event event = keyEvent(key);
        event.key.keysym.mod = KMOD_LCTRL;
        game->send(event);
    }
    void pointAt(int x, int y) {
        game->send({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    }
    void clickAt(int x, int y) {
        pointAt(x, y);
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            game->send({.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
        }
    }
    void nudgeThePlayer() {
        editor().selection = {0};
        game->tap(SDLK_RIGHT);
    }
    float playerX() { return editor().document.at(0).read->pair("position").x; }
    void closeTheWindow() {
        game->send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
        game->send({.type = SDL_QUIT});
    }

    ScratchFolder folder;
    std::string text = R"({"objects": [)" + onFlatGround + "]}";
    std::string file = folder.write("level.json", text);
    std::optional<Arcade> game{std::in_place, folder.path("home"), PixelSize{800, 450}};
};

TEST_F(EditorInTheGame, EEditsWhatIsPlayedAndAPlayTestStartsAtThePointerAndComesBack) {
    game->shell().show<PlayScreen>(SessionDef{levelOf(onFlatGround)}, LevelOrigin{file});
    game->tap(SDLK_e);
    nudgeThePlayer();
    pointAt(400, 100);
    const Vec2 pointed = pointIn(screen().view(), game->renderer().fractionAt({400, 100}));

    game->tap(SDLK_e);
    EXPECT_THAT(screen().playTest()->session().scene().player().position(), IsNear(pointed, 0.1));
    game->tap(SDLK_ESCAPE);
    game->choose("Back to the editor");

    EXPECT_EQ(screen().playTest(), nullptr);
    EXPECT_EQ(playerX(), 0.5F);
    EXPECT_EQ(readFile(file), text);
}

class SolvingInTheEditor : public EditorInTheGame {
protected:
    SolvingInTheEditor() {
        editor().document.append({{"type", "Goal"}, {"position", {6, 1}}});
        editor().document.commit();
    }

    void awaitTheSolver() {
        ASSERT_TRUE(editor().solving && editor().solving->isRunning()) << "frames go on meanwhile";
        while (editor().solving->isRunning()) {
            game->wait(10ms);
        }
    }
    bool hasRoute() { return editor().document.head().contains("route"); }
};

TEST_F(SolvingInTheEditor, SFindsARouteWhichWWatchesAndKKeeps) {
    game->tap(SDLK_s);
    awaitTheSolver();
    EXPECT_THAT(editor().solving->tracks().path, testing::Not(testing::IsEmpty()));
    EXPECT_FALSE(hasRoute());

    game->tap(SDLK_w);
    game->wait(4s);
    EXPECT_TRUE(screen().playTest()->session().scene().progress().finished());
    game->tap(SDLK_e);

    game->tap(SDLK_k);
    game->tap(SDLK_v);
    EXPECT_THAT(editor().status, HasSubstr("The route reaches the goal"));
    ctrl(SDLK_z);
    EXPECT_FALSE(hasRoute());
    EXPECT_FALSE(editor().solving) << "what it found is for the level as it was";
}

TEST_F(SolvingInTheEditor, FinishingAPlayTestGivesTheLevelARoute) {
    game->tap(SDLK_F5);
    game->key(SDLK_RIGHT, true);
    game->wait(1500ms);
    game->key(SDLK_RIGHT, false);
    game->tap(SDLK_e);

    awaitTheSolver();

    game->tap(SDLK_v);
    EXPECT_THAT(editor().status, HasSubstr("The route reaches the goal"));
}

TEST_F(EditorInTheGame, EscTakesOneStepBackAtATimeAndAsksAboutUnsavedWork) {
    game->shell().show<PlayScreen>(SessionDef{levelOf(onFlatGround)}, LevelOrigin{file});
    game->tap(SDLK_e);
    nudgeThePlayer();
    clickAt(40, 15); // "All commands"
    game->wait(400ms);

    game->tap(SDLK_ESCAPE);
    EXPECT_FALSE(editor().selection.empty());
    game->tap(SDLK_ESCAPE);
    EXPECT_TRUE(editor().selection.empty());
    EXPECT_FALSE(screen().prompt());
    game->tap(SDLK_ESCAPE);
    EXPECT_THAT(screen().prompt().value().question, HasSubstr("haven't been saved"));
    game->tap(SDLK_ESCAPE);
    EXPECT_EQ(playerX(), 0.5F);
    game->tap(SDLK_ESCAPE);
    game->tap(SDLK_RETURN);
    game->wait(600ms);

    EXPECT_EQ(game->scene().level().objects.at(0).pair("position").x, 0.5F);
}

TEST_F(EditorInTheGame, EscFromTheOfferOfAnAutosaveKeepsItForTheNextTime) {
    nudgeThePlayer();
    game->wait(1400ms);
    game.emplace(folder.path("home"), PixelSize{800, 450});
    game->shell().show<PlayScreen>(SessionDef{levelOf(onFlatGround)}, LevelOrigin{file});

    for (const SDL_Keycode key : {SDLK_e, SDLK_ESCAPE, SDLK_e, SDLK_RETURN}) {
        game->tap(key);
    }

    EXPECT_EQ(playerX(), 0.5F);
}

TEST_F(EditorInTheGame, SavingOverAReadOnlyLevelAsksAndOffersACopyFirst) {
    using std::filesystem::perms;
    std::filesystem::permissions(file, perms::owner_read);
    nudgeThePlayer();

    ctrl(SDLK_s);
    EXPECT_THAT(screen().prompt().value().question, HasSubstr("is read-only"));
    game->tap(SDLK_RETURN);
    EXPECT_EQ(screen().prompt().value().typed, folder.path("level-2.json"));
    game->tap(SDLK_ESCAPE);
    EXPECT_EQ(readFile(file), text);

    ctrl(SDLK_s);
    const Prompt::Answer overwrite = screen().prompt().value().answers.at(1);
    overwrite.give("");
    EXPECT_THAT(readFile(file), HasSubstr("[0.5, 0.8]"));
    EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read);
}

TEST_F(EditorInTheGame, ClosingTheWindowAsksAboutUnsavedWorkEvenInAPlayTest) {
    nudgeThePlayer();
    game->tap(SDLK_F5);

    closeTheWindow();
    EXPECT_TRUE(game->shell().isRunning());
    game->tap(SDLK_ESCAPE);
    game->wait(400ms);
    clickAt(40, 142); // The panels work again.
    EXPECT_EQ(editor().tool, Editor::Tool::Place);
    closeTheWindow();
    game->tap(SDLK_RETURN);

    EXPECT_FALSE(game->shell().isRunning());
    EXPECT_THAT(readFile(file), HasSubstr("[0.5, 0.8]"));
}

TEST_F(EditorInTheGame, AnAutosaveIsOfferedAfterACrashAndNotAfterASave) {
    const auto crashAndReopen = [&] {
        game.emplace(folder.path("home"), PixelSize{800, 450});
        showEditor(game->shell(), file, std::nullopt);
    };
    nudgeThePlayer();
    game->wait(1400ms);

    crashAndReopen();
    EXPECT_EQ(playerX(), 0);
    game->wait(1400ms);
    crashAndReopen();
    game->tap(SDLK_RETURN);
    EXPECT_EQ(playerX(), 0.5F);

    ctrl(SDLK_s);
    crashAndReopen();
    EXPECT_FALSE(screen().prompt());
}

TEST_F(EditorInTheGame, AnAutosaveFromBeforeAChangeOnDiskNeverOverwritesItSilently) {
    nudgeThePlayer();
    game->wait(1400ms);
    game.emplace(folder.path("home"), PixelSize{800, 450});
    const std::string newer = R"({"name": "Newer", "objects": [)" + onFlatGround + "]}";
    folder.write("level.json", newer);
    showEditor(game->shell(), file, std::nullopt);

    EXPECT_THAT(screen().prompt()->question, HasSubstr("has changed since"));
    game->tap(SDLK_RETURN);
    ctrl(SDLK_s);
    EXPECT_EQ(readFile(file), newer);
    game->tap(SDLK_RETURN);

    EXPECT_EQ(readFile(file + ".backup"), newer);
    EXPECT_THAT(readFile(file),
                testing::AllOf(HasSubstr("[0.5, 0.8]"), testing::Not(HasSubstr("autosave"))));
}

TEST_F(EditorInTheGame, UndoTakesBackOnePointOfUnfinishedGroundAndSavingKeepsTheRest) {
    nudgeThePlayer();
    game->tap(SDLK_t);
    for (const int x : {200, 250, 300, 350}) {
        clickAt(x, 100 + x % 100);
    }

    ctrl(SDLK_z);
    ctrl(SDLK_s);

    EXPECT_EQ(playerX(), 0.5F);
    EXPECT_EQ(readText(readFile(file)).level->objects.at(2).points("points").size(), 3);
}

TEST_F(EditorInTheGame, ACutPlayerCanBePastedBackAndADeletedFileIsUnsavedWork) {
    editor().selection = {0};
    ctrl(SDLK_x);
    ctrl(SDLK_v);
    ctrl(SDLK_v);
    ctrl(SDLK_s);
    EXPECT_EQ(editor().document.size(), 2);

    std::filesystem::remove(file);
    ctrl(SDLK_q);
    game->tap(SDLK_RETURN);

    EXPECT_THAT(readFile(file), HasSubstr("Player"));
}

TEST_F(EditorInTheGame, AChangeOnDiskIsTakenUnlessThereIsUnsavedWorkAndThenSavingAsks) {
    const auto changeOnDisk = [&](float x) {
        folder.write("level.json", R"({"objects": [)" + playerAt({x, 1}) + "]}");
        game->wait(600ms);
    };
    changeOnDisk(7);
    EXPECT_EQ(playerX(), 7);

    nudgeThePlayer();
    changeOnDisk(20);
    ctrl(SDLK_s);
    EXPECT_THAT(screen().prompt()->question, HasSubstr("has changed on disk"));
    game->tap(SDLK_ESCAPE);

    EXPECT_EQ(playerX(), 7.5F);
    EXPECT_THAT(readFile(file), HasSubstr("[20, 1]"));
}

TEST_F(EditorInTheGame, ThePanelShowsEveryTypeAndClickingAProblemSelectsItsObject) {
    for (const EntitySchema* schema : editor().document.schemas()) {
        editor().selection = {edits::add(editor().document, *schema, {40, 5})};
        game->shell().frame(0ms);
    }
    editor().selection.clear();
    edits::setField(editor().document, 2, "name", std::string("%s ##n"));
    game->wait(10ms);
    const auto isError = [](const Diagnostic& each) { return each.severity == Severity::Error; };
    ASSERT_TRUE(isError(editor().preview().diagnostics.at(0)));

    clickAt(300, 385);
    ASSERT_EQ(editor().document.at(editor().selected().value()).read->type(), "Switch");
}

TEST_F(EditorInTheGame, PRunsThePhysicsOnTheCanvasAndPutsItAllBack) {
    editor().change([&] {
        editor().document.append({{"type", "Box"}, {"name", "b"}, {"position", {4, 6}}});
    });
    const std::string before = editor().document.text();

    game->tap(SDLK_p);
    game->key(SDLK_LEFT, true); // The hero's, and no nudge.
    game->wait(1400ms);
    EXPECT_LT(screen().trial()->scene().find("b")->rect().center.y, 1);
    EXPECT_LT(screen().trial()->scene().player().position().x, -1);
    game->tap(SDLK_p);

    EXPECT_EQ(screen().trial(), nullptr);
    EXPECT_EQ(editor().preview().scene->find("b")->rect().center.y, 6);
    EXPECT_EQ(editor().document.text(), before);
}

TEST_F(EditorInTheGame, OneClickSetsAFieldOfAllThatAreSelectedAsOneStep) {
    editor().change([&] {
        for (const char* type : {"Coin", "Hinge"}) {
            editor().selection.insert(
                editor().document.append({{"type", type}, {"position", {4, 6}}}));
        }
    });
    game->wait(10ms);

    clickAt(650, 175); // "frozen"
    game->wait(600ms);
    const auto frozen = [&] {
        return std::ranges::count_if(editor().document.entries(),
                                     [](const auto& entry) { return entry->read->flag("frozen"); });
    };

    EXPECT_EQ(frozen(), 2);
    ctrl(SDLK_z);
    EXPECT_EQ(frozen(), 0);
}

TEST_F(EditorInTheGame, DroppedArtIsCopiedBesideTheLevelAndThenItIsNoLongerALink) {
    game->drop(COGWICK_SOURCE "/levels/tiled/tiles.png");
    game->drop(COGWICK_SOURCE "/assets/music/works.ogg");
    game->drop(folder.write("broken.png", "no image"));

    EXPECT_THAT(editor().status, HasSubstr("broken.png"));
    EXPECT_THAT(editor().document.text(),
                testing::AllOf(HasSubstr(R"("image": "art/tiles.png", "size": [4, 2])"),
                               HasSubstr(R"("music": "art/works.ogg")")));
    EXPECT_THAT(editor().preview().diagnostics, testing::IsEmpty());
    ctrl(SDLK_k);
    EXPECT_THAT(screen().prompt().value().question, HasSubstr("Make a pack"));
}

TEST_F(EditorInTheGame, ALevelThatAPackListsIsSavedAndPackedWithTheOthers) {
    folder.write("other.json", text);
    folder.write("pack.json",
                 R"({"pack": 1, "name": "Both of them", "levels": ["other.json", "level.json"]})");
    nudgeThePlayer();

    ctrl(SDLK_e);

    const Pack pack = openPack(folder.path("home/outbox/both-of-them.cogpack")).value();
    EXPECT_THAT(pack.source.read(pack.levels.at(1).file), HasSubstr("[0.5, 0.8]"));
}

} // namespace
} // namespace cogwick

// My levels and packs, through the menus.

#include "share/Link.h"
#include "support/Arcade.h"
#include "support/PackFolder.h"
#include "tools/editor/EditorScreen.h"
#include "ui/screens/TitleScreen.h"
#include "ui/widgets/CardGrid.h"

namespace cogwick {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class Workshop : public PackFolder {
protected:
    Workshop() { start(); }

    void start() { game.emplace(home).shell().show<TitleScreen>(); }
    CardGrid& grid() { return dynamic_cast<CardGrid&>(*game->shell().dialog()); }
    const SaveGame& save() { return game->shell().profile().save(); }

    void chooseCard(std::size_t index) {
        while (grid().selected() != index) {
            game->tap(SDLK_RIGHT);
        }
        game->tap(SDLK_RETURN);
        game->wait(1s);
    }
    void press(const std::string& label) {
        const std::vector<Menu::Item> buttons = grid().buttons();
        const auto found = std::ranges::find(buttons, label, &Menu::Item::label);
        ASSERT_NE(found, buttons.end()) << label;
        while (grid().selected() != 0) {
            game->tap(SDLK_RIGHT);
        }
        for (auto left = buttons.end() - found; left > 0; --left) {
            game->tap(SDLK_LEFT);
        }
        game->tap(SDLK_RETURN);
    }
    void type(const std::string& text) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.copy(event.text.text, text.size());
        game->tap(SDLK_SPACE); // It must not choose "OK".
        game->send(event);
        game->tap(SDLK_RETURN);
    }
    std::vector<std::string> names() {
        std::vector<std::string> all;
        for (const std::filesystem::path& file : game->shell().library().levels()) {
            const ReadResult read = readLevelFile(file, Catalogue::builtIn().schemas());
            EXPECT_EQ(problemsIn(read), "");
            all.push_back(read.level->name);
        }
        return all;
    }

    std::optional<Arcade> game;
};

TEST_F(Workshop, ADroppedLevelIsKeptWithItsArtAndCanBeCopiedRenamedDeletedAndBroughtBack) {
    game->drop(pack + "/a.json");
    std::filesystem::remove_all(pack);
    chooseCard(1);
    game->choose("Copy");
    game->tap(SDLK_RETURN);
    game->choose("Rename");
    type("Grüße / 100%");
    EXPECT_THAT(names(), UnorderedElementsAre("a", "Grüße / 100%"));

    game->tap(SDLK_RETURN);
    game->choose("Delete");
    EXPECT_THAT(names(), ElementsAre("a"));

    start();
    game->choose("My levels");
    press("Deleted");
    chooseCard(0);
    game->choose("Bring it back");
    EXPECT_THAT(names(), UnorderedElementsAre("a", "Grüße / 100%"));
}

TEST_F(Workshop, AnOwnLevelKeepsABestTimeAndAGhostUntilWhatIsPlayedChanges) {
    const auto hasGhost = [&] {
        start();
        game->choose("My levels");
        chooseCard(1);
        game->choose("Play");
        return !game->play().run()->rival.places.empty();
    };
    writeLevel("b", R"({"type": "Coin", "position": [5, 1]},)");
    std::string text = readFile(pack + "/b.json");
    game->drop(folder.write("pack/b.json", text.replace(text.find("[0, 0.8]"), 8, "[0, 5]")));
    const std::filesystem::path file = game->shell().library().levels().at(0);
    EXPECT_FALSE(hasGhost());
    game->wait(3s);
    game->choose("My levels");

    Library::rename(file, "Another name");
    EXPECT_TRUE(hasGhost());
    writeFileSafely(file, text.replace(text.find("[5, 1]"), 6, "[6, 1]"));
    EXPECT_FALSE(hasGhost());
}

TEST_F(Workshop, WorkThatWasNeverSavedIsOfferedByTheNextNewLevelAndByNoOther) {
    const auto editorScreen = [&]() -> EditorScreen& {
        return dynamic_cast<EditorScreen&>(*game->shell().screen());
    };
    game->choose("Editor");
    const std::filesystem::path first = editorScreen().editor().file.path();
    editorScreen().editor().save(first);
    start();
    game->choose("Editor");
    editorScreen().editor().document.append({{"type", "Box"}, {"position", {4, 1}}});
    game->wait(2s);
    const std::filesystem::path deleted = Library::moveToDeleted(first);

    start();
    game->choose("Editor");
    game->tap(SDLK_RETURN);

    EXPECT_EQ(editorScreen().editor().document.size(), 4);
    EXPECT_EQ(Library::restore(deleted), first);
}

TEST_F(Workshop, EvenALockedCampaignLevelIsRemixedAsACopyInTheEditor) {
    game->choose("My levels");
    press("Remix");
    chooseCard(4);

    Editor& editor = dynamic_cast<EditorScreen&>(*game->shell().screen()).editor();
    EXPECT_TRUE(game->shell().library().holds(editor.file.path()));
    editor.verifyRoute();
    EXPECT_FALSE(editor.routeRun.value().failure);
    game->tap(SDLK_ESCAPE);
    game->wait(1s);
    EXPECT_EQ(grid().selected(), 1);
    EXPECT_THAT(names(), ElementsAre("Stubble Fire remix"));
}

TEST_F(Workshop, ADroppedPackUnlocksSavesAndEndsAndAnUpdateKeepsItsProgress) {
    game->drop(makePack());
    chooseCard(1);
    EXPECT_THROW(game->play(), std::runtime_error) << "it is locked";
    chooseCard(0);
    game->wait(3s);

    writeLevel("new");
    writeList(R"("a.json", "new.json", "b.json")");
    ASSERT_EQ(cogwick({"install", makePack()}).status, 0);
    std::filesystem::remove_all(pack);
    start();
    game->choose("Packs");
    chooseCard(0);
    game->tap(SDLK_RETURN);
    game->wait(4s);

    EXPECT_EQ(game->scene().level().name, "new");
    game->choose("Next level");
    game->wait(3s);
    game->choose("Home");
    game->wait(4s);
    game->choose("Levels");
    EXPECT_EQ(save().finished.size(), 3);
    EXPECT_EQ(firstUnfinished(ourCampaign(), save())->index, 0);
}

TEST_F(Workshop, PickedLevelsMakeAPackInTheOrderPicked) {
    game->drop(pack + "/a.json");
    game->drop(pack + "/b.json");
    const std::vector<std::string> shelved = names();
    press("Make a pack");
    chooseCard(1);
    chooseCard(0);
    press("Pack them");
    type("For Sam");

    const std::string file = home + "/outbox/for-sam.cogpack";
    const Pack made = openPack(file).value();
    EXPECT_EQ(made.name, "For Sam");
    EXPECT_EQ(made.read(made.levels.at(0), Catalogue::builtIn()).level->name, shelved.at(1));
    const Outcome verified = cogwick({"verify", file});
    EXPECT_EQ(verified.status, 0);
    EXPECT_EQ(verified.err, "");
}

TEST_F(Workshop, ALinkIsPlayedAndCanBeRemixed) {
    game->drop(linkFragmentFor(*levelOf(onFlatGround), Catalogue::builtIn().schemas()));
    game->tap(SDLK_ESCAPE);
    game->choose("Remix");

    EXPECT_EQ(names().size(), 1);
}

TEST_F(Workshop, APacksLevelShowsItsBackgroundAndPlaysItsMusic) {
    writeLevel(
        "a", "",
        R"("scene": {"background": "art/sheet.png", "music": "song.ogg", "theme": "works"},)");
    game->drop(makePack());
    chooseCard(0);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    game->shell().audio().advance(1.5F);

    EXPECT_EQ(game->picture.colorAt(30, 40), yellow);
    EXPECT_EQ(game->picture.colorAt(230, 30), green);
    const std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> song(
        Mix_LoadMUS((pack + "/song.ogg").c_str()), Mix_FreeMusic);
    EXPECT_EQ(Mix_MusicDuration(nullptr), Mix_MusicDuration(song.get()));
}

} // namespace
} // namespace cogwick

// The members of EditorScreen that its keys and buttons run, and the questions that those ask.

#include "core/PlainText.h"
#include "io/TextFile.h"
#include "os/Host.h"
#include "tools/editor/EditorScreen.h"
#include "ui/screens/TitleScreen.h"

#include <numeric>
#include <utility>

namespace cogwick {

std::vector<EditorCommand> EditorScreen::makeCommands() {
    Editor& editor = *_editor;
    LevelDocument& document = editor.document;
    edits::Selection& selection = editor.selection;
    const auto step = [&document](auto change) {
        return [&document, change] {
            document.commit();
            change();
            document.commit();
        };
    };
    const auto everything = [&document] {
        std::vector<std::size_t> all(document.size());
        std::iota(all.begin(), all.end(), 0);
        return edits::Selection(all.begin(), all.end());
    };
    const auto copy = [&, this] {
        if (!selection.empty()) {
            SDL_SetClipboardText((_clipboard = edits::copy(document, selection)).c_str());
        }
    };
    const auto erase = step([&] { edits::erase(document, std::exchange(selection, {})); });
    const auto turn = [&](float degrees) {
        return step([&, degrees] {
            edits::rotate(document, selection, edits::extentOf(document, selection).center(),
                          degrees);
        });
    };
    const auto nudge = [&](Vec2 way) {
        return step([&, way] {
            edits::move(document, selection, way * (editor.snaps ? editor.gridStep : 0.05F));
        });
    };
    const auto link = [&] {
        if (editor.selected() && edits::linkFieldOf(document, *editor.selected()) != nullptr) {
            editor.tool = Editor::Tool::Connect;
        } else {
            editor.status = "First select a Switch, a Trigger, a Portal or a Snuffer.";
        }
    };
    const auto verify = [&, this] {
        editor.verifyRoute();
        if (editor.routeRun && editor.routeRun->failure && !editor.routeRun->path.empty()) {
            lookAt(editor.routeRun->path.back());
        }
    };
    // While a line is being drawn, Undo and Delete take back its last point.
    const auto unlessDrafting = [this](const std::function<void()>& action) {
        return [this, action] {
            if (!_pointer.dropDraftPoint()) {
                action();
            }
        };
    };
    constexpr bool ctrl = true;
    constexpr bool shift = true;
    constexpr bool button = true;
    const auto drawGround = [&] {
        for (const EntityType* type : editor.catalogue.types()) {
            if (type->editor.tool == EditorHints::Tool::DrawGround) {
                return editor.choose(type->schema);
            }
        }
    };
    // clang-format off
    std::vector<EditorCommand> commands{
        {"Save", "Ctrl+S", SDLK_s, ctrl, {}, button, [this] { saveTo(_editor->file.path(), [] {}); }},
        {"Save as", "Ctrl+Shift+S", SDLK_s, ctrl, shift, {}, [this] { askWhereToSave(_editor->file.path(), [] {}); }},
        {"Undo", "Ctrl+Z", SDLK_z, ctrl, {}, button, unlessDrafting([&] { editor.undo(); })},
        {"Redo", "Ctrl+Y", SDLK_y, ctrl, {}, button, [&] { editor.redo(); }},
        {"Redo too", "Ctrl+Shift+Z", SDLK_z, ctrl, shift, {}, [&] { editor.redo(); }},
        {"Play from the pointer", "E", SDLK_e, {}, {}, {}, [this] { startPlayTest(_pointer.place()); }},
        {"Play", "F5", SDLK_F5, {}, {}, button, [this] { startPlayTest(std::nullopt); }},
        {"Verify the route", "V", SDLK_v, {}, {}, button, verify},
        {"Solve", "S", SDLK_s, {}, {}, button, [&] { editor.solving && editor.solving->isRunning() ? editor.solving->stop() : editor.solve(); }},
        {"Watch the route", "W", SDLK_w, {}, {}, {}, [this] { watchRoute(); }},
        {"Keep the route that was found", "K", SDLK_k, {}, {}, {}, [&] { editor.keepRoute(); }},
        {"Jump arcs", "A", SDLK_a, {}, {}, button, [&] { editor.arcDirection = editor.arcDirection == 0 ? 1 : editor.arcDirection > 0 ? -1 : 0; }},
        {"Draw terrain", "T", SDLK_t, {}, {}, {}, drawGround},
        {"Link", "L", SDLK_l, {}, {}, {}, link},
        {"Select all", "Ctrl+A", SDLK_a, ctrl, {}, {}, [&, everything] { selection = everything(); }},
        {"Cut", "Ctrl+X", SDLK_x, ctrl, {}, {}, [=] { copy(); erase(); }},
        {"Copy", "Ctrl+C", SDLK_c, ctrl, {}, {}, copy},
        {"Paste", "Ctrl+V", SDLK_v, ctrl, {}, {}, step([this] { paste(); })},
        {"Duplicate", "Ctrl+D", SDLK_d, ctrl, {}, {}, step([&] { selection = edits::duplicate(document, selection, {1, 0}); })},
        {"Delete", "Delete", SDLK_DELETE, {}, {}, {}, unlessDrafting(erase)},
        {"Turn left", "R", SDLK_r, {}, {}, {}, turn(15)},
        {"Turn right", "Shift+R", SDLK_r, {}, shift, {}, turn(-15)},
        {"Nudge left", "Left", SDLK_LEFT, {}, {}, {}, nudge({-1, 0})},
        {"Nudge right", "Right", SDLK_RIGHT, {}, {}, {}, nudge({1, 0})},
        {"Nudge up", "Up", SDLK_UP, {}, {}, {}, nudge({0, 1})},
        {"Nudge down", "Down", SDLK_DOWN, {}, {}, {}, nudge({0, -1})},
        {"Grid and snap", "G", SDLK_g, {}, {}, {}, [&] { editor.snaps = !editor.snaps; }},
        {"Fit the view", "F", SDLK_f, {}, {}, {}, [&, this, everything] { fit(edits::extentOf(document, selection.empty() ? everything() : selection)); }},
        {_waitingRun ? "Back to the game" : "Leave", "Esc", SDLK_ESCAPE, {}, {}, button, [this] { askToLeave([this] { goBack(); }); }},
        {"Title screen", "Ctrl+W", SDLK_w, ctrl, {}, {}, [this] { askToLeave([this] { goToTitle(_shell); }); }},
    };
    if (os::canQuit()) {
        commands.push_back({"Quit", "Ctrl+Q", SDLK_q, ctrl, {}, {}, [this] { askToLeave([this] { _shell.quit(); }); }});
    }
    if (const os::Download download = os::downloader()) {
        commands.insert(commands.begin() + 2, {"Download", "D", SDLK_d, {}, {}, button, [&, download] { download(editor.file.path().filename().string(), editor.file.textFor(document, editor.file.path())); }});
    }
    // clang-format on
    return commands;
}

void EditorScreen::paste() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    _editor->tool = Editor::Tool::Select;
    _editor->selection = edits::paste(
        _editor->document, text && *text != 0 ? text.get() : _clipboard, _pointer.place());
    if (_editor->selection.empty()) {
        _editor->status = "The clipboard holds nothing that can be pasted.";
    }
}

void EditorScreen::startPlayTest(std::optional<Vec2> from) {
    _pointer.finishTool();
    if (const std::shared_ptr<const Level> level = _editor->playable()) {
        play({level}, from);
    }
}

void EditorScreen::watchRoute() {
    const bool isFound = _editor->solving && _editor->solving->levelWithRoute();
    const std::shared_ptr<const Level> level =
        isFound ? _editor->solving->levelWithRoute() : _editor->playable();
    if (level && !level->route) {
        _editor->status = "There is no route to watch. S searches for one.";
    } else if (level) {
        PlatformerGameScene scene(level, _editor->catalogue);
        Recorder recorder(scene, Recorder::Purpose::File);
        followRoute(scene, "");
        play({.level = level, .replay = recorder.recording()}, std::nullopt);
    }
}

void EditorScreen::play(const SessionDef& def, std::optional<Vec2> from) {
    _panned.reset(); // The play-test will get the button's release.
    _editor->autosave();
    const auto back = [this, isProof = !from && !def.replay] {
        _shell.atOnce([this, isProof] {
            if (!_playTest) {
                return;
            }
            Session& session = _playTest->session();
            if (const auto end = session.scene().progress().finishStep; end && isProof) {
                _editor->solve(solve::PlayedRun{session.history().timeline(), *end});
            }
            _playTest.reset();
            _shell.audio().playTune("");
        });
    };
    _shell.atOnce([=, this] {
        _gui.forgetInput();
        _playTest = std::make_unique<PlayScreen>(_shell, def, LevelOrigin{.backToEditor = back});
        if (from) {
            _playTest->session().placePlayer(*from);
        }
    });
}

void EditorScreen::saveTo(const std::filesystem::path& target, const std::function<void()>& then) {
    _pointer.keepDraft();
    if (!EditedFile::isReadOnly(target)) {
        return saveUnlessChanged(target, then);
    }
    const std::filesystem::path copy =
        freePath((target.parent_path() / target.stem()).string(), ".json");
    _prompt = {target.string() + " is read-only.",
               {{"Save a copy", [=, this](const std::string&) { askWhereToSave(copy, then); }},
                {"Overwrite it anyway",
                 [=, this](const std::string&) { saveUnlessChanged(target, then); }},
                {"Cancel", {}}}};
}

void EditorScreen::saveUnlessChanged(const std::filesystem::path& target,
                                     const std::function<void()>& then) {
    const auto save = [=, this](const std::string& /*typed*/) {
        if (_editor->save(target)) {
            _watcher.watch(target);
            then();
        } else if (target != _editor->file.path()) {
            askWhereToSave(target, then);
            _prompt->question = _editor->status + " Save it as:";
        }
    };
    if (!_editor->file.wouldOverwrite(target)) {
        return save("");
    }
    const bool isOurs = target == _editor->file.path();
    _prompt = {target.string() +
                   (isOurs ? " has changed on disk since it was opened." : " is there already."),
               {{"Overwrite it, and keep a backup", save},
                {"Save as", [=, this](const std::string&) { askWhereToSave(target, then); }},
                {"Cancel", {}}}};
    if (isOurs) {
        _prompt->answers.insert(_prompt->answers.begin() + 1,
                                {"Load it", [this](const std::string&) { _editor->reload(); }});
    }
}

void EditorScreen::askWhereToSave(const std::filesystem::path& offered,
                                  const std::function<void()>& then) {
    const auto save = [=, this](const std::string& typed) {
        saveTo(std::filesystem::path(typed).has_extension() ? typed : typed + ".json", then);
    };
    _prompt = {"Save the level as:", {{"Save", save}, {"Cancel", {}}}, offered.string()};
}

void EditorScreen::askToLeave(const std::function<void()>& go) {
    _pointer.keepDraft();
    if (!_editor->hasUnsavedWork()) {
        return go();
    }
    _editor->autosave();
    const auto discard = [=, this](const std::string& /*typed*/) {
        _discardsWork = true;
        go();
    };
    // The status line goes with the editor, and it may be saying where a backup is.
    const auto tellAndGo = [=, this] {
        fmt::print(stderr, "{}\n", printable(_editor->status));
        go();
    };
    _prompt = {
        "There are changes that haven't been saved.",
        {{"Save them", [=, this](const std::string&) { saveTo(_editor->file.path(), tellAndGo); }},
         {"Discard them", discard},
         {"Go on editing", {}}}};
}

void EditorScreen::goBack() {
    if (_waitingRun) {
        _shell.atOnce([&shell = _shell, run = _waitingRun] { shell.show<PlayScreen>(run); });
    } else {
        goToTitle(_shell);
    }
}

// No answer given in haste loses it: it is restored as a step even if declined, and Esc leaves it
// for the next time.
void EditorScreen::offerAutosave() {
    const std::optional<EditedFile::Autosave> left = _editor->file.autosaved();
    if (!left || left->state == _editor->document.state()) {
        return;
    }
    const auto restore = [this, left](const std::string& /*typed*/) {
        _editor->document.setState(left->state);
        _editor->document.commit();
        if (left->isStale) {
            _editor->file.forgetContents();
        }
    };
    const auto decline = [this, restore](const std::string& typed) {
        restore(typed);
        _editor->undo();
        _editor->status = "Redo would still bring that work back.";
    };
    _prompt = {std::string("The editor last ended with work on this level that wasn't saved.") +
                   (left->isStale
                        ? " The file has changed since, and that work lacks those changes."
                        : ""),
               {{"Bring it back", restore},
                {"Keep the file as it is", decline},
                {"Leave the editor", [this](const std::string&) { goBack(); }}}};
}

} // namespace cogwick

// The members of EditorScreen that its keys and buttons run.

#include "core/PlainText.h"
#include "os/Host.h"
#include "tools/editor/Arrange.h"
#include "tools/editor/Copying.h"
#include "tools/editor/EditorScreen.h"
#include "tools/editor/PrefabEdits.h"
#include "ui/screens/TitleScreen.h"

#include <utility>

namespace cogwick {

std::vector<EditorCommand> EditorScreen::makeCommands() {
    Editor& editor = *_editor;
    LevelDocument& document = editor.document;
    edits::Selection& selection = editor.selection;
    const auto step = [&editor](const std::function<void()>& edit) {
        return [&editor, edit] { editor.change(edit); };
    };
    const auto everything = [&] {
        edits::Selection all;
        for (std::size_t index = 0; index < document.size(); ++index) {
            if (editor.shapes.canBeSelected(index)) {
                all.insert(index);
            }
        }
        return all;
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
        if (!editor.selected() || edits::linkFieldOf(document, *editor.selected()) == nullptr) {
            selection.clear();
        }
        editor.tool = Editor::Tool::Connect;
    };
    const auto unpack = step([&] {
        const edits::Selection instances = std::exchange(selection, {});
        std::size_t added = 0; // At the end, where no later removal can split them.
        std::for_each(instances.rbegin(), instances.rend(), [&](std::size_t index) {
            added += editor.shapes.partsOf(index).empty()
                         ? 0
                         : edits::unpack(document, editor.shapes, index).size();
        });
        for (; added > 0; --added) {
            selection.insert(document.size() - added);
        }
    });
    const auto brush = [&](TileBrush::Mode mode) {
        return [&editor, mode] { editor.takeBrush(mode); };
    };
    const auto addTileset = [&, this] {
        _panels.picker.emplace(editor, FilePicker::Kind::Image,
                               [this](const std::string& image) { askForTileSize(image); });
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
        {"Run in place", "P", SDLK_p, {}, {}, button, [this] { toggleTrial(); }},
        {"Verify", "V", SDLK_v, {}, {}, button, verify},
        {"Solve", "S", SDLK_s, {}, {}, button, [&] { editor.solving && editor.solving->isRunning() ? editor.solving->stop() : editor.solve(); }},
        {"Watch the route", "W", SDLK_w, {}, {}, {}, [this] { watchRoute(); }},
        {"Keep the route that was found", "K", SDLK_k, {}, {}, {}, [&] { editor.keepRoute(); }},
        {"Jump arcs", "A", SDLK_a, {}, {}, button, [&] { editor.arcDirection = editor.arcDirection == 0 ? 1 : editor.arcDirection > 0 ? -1 : 0; }},
        {"Pack", "Ctrl+E", SDLK_e, ctrl, {}, button, [this] { askToPack(); }},
        {"Copy a link", "Ctrl+K", SDLK_k, ctrl, {}, button, [this] { askForLink(); }},
        {"Search the palette", "Ctrl+F", SDLK_f, ctrl, {}, {}, [this] { _panels.focusesSearch = true; }},
        {"Draw terrain", "T", SDLK_t, {}, {}, {}, drawGround},
        {"Link", "L", SDLK_l, {}, {}, {}, link},
        {"Paint tiles", "B", SDLK_b, {}, {}, {}, brush(TileBrush::Mode::Brush)},
        {"Paint a rectangle", "Shift+B", SDLK_b, {}, shift, {}, brush(TileBrush::Mode::Rectangle)},
        {"Fill with tiles", "Shift+F", SDLK_f, {}, shift, {}, brush(TileBrush::Mode::Fill)},
        {"Erase tiles", "X", SDLK_x, {}, {}, {}, brush(TileBrush::Mode::Erase)},
        {"Pick a tile", "I", SDLK_i, {}, {}, {}, brush(TileBrush::Mode::Pick)},
        {"Add a tileset", "Shift+T", SDLK_t, {}, shift, {}, addTileset},
        {"Make a prefab", "Ctrl+G", SDLK_g, ctrl, {}, {}, [this] { askForPrefabName(); }},
        {"Unpack the prefab", "Ctrl+Shift+G", SDLK_g, ctrl, shift, {}, unpack},
        {"Open the prefab", "Enter", SDLK_RETURN, {}, {}, {}, [this] { openPrefab(); }},
        {"Close the prefab", "Esc", SDLK_ESCAPE, {}, {}, {}, [&] { editor.closePrefab(); }},
        {"Select all", "Ctrl+A", SDLK_a, ctrl, {}, {}, [&, everything] { selection = everything(); }},
        {"Cut", "Ctrl+X", SDLK_x, ctrl, {}, {}, [=] { copy(); erase(); }},
        {"Copy", "Ctrl+C", SDLK_c, ctrl, {}, {}, copy},
        {"Paste", "Ctrl+V", SDLK_v, ctrl, {}, {}, step([this] { paste(); })},
        {"Duplicate", "Ctrl+D", SDLK_d, ctrl, {}, {}, step([&] { selection = edits::duplicate(document, selection, {1, 0}); })},
        {"Delete", "Delete", SDLK_DELETE, {}, {}, {}, unlessDrafting(erase)},
        {"Mirror", "M", SDLK_m, {}, {}, {}, step([&] { edits::mirror(document, editor.shapes, selection); })},
        {"Turn left", "R", SDLK_r, {}, {}, {}, turn(15)},
        {"Turn right", "Shift+R", SDLK_r, {}, shift, {}, turn(-15)},
        {"Nudge left", "Left", SDLK_LEFT, {}, {}, {}, nudge({-1, 0})},
        {"Nudge right", "Right", SDLK_RIGHT, {}, {}, {}, nudge({1, 0})},
        {"Nudge up", "Up", SDLK_UP, {}, {}, {}, nudge({0, 1})},
        {"Nudge down", "Down", SDLK_DOWN, {}, {}, {}, nudge({0, -1})},
        {"Grid and snap", "G", SDLK_g, {}, {}, {}, [&] { editor.snaps = !editor.snaps; }},
        {"Fit the view", "F", SDLK_f, {}, {}, {}, [&, this, everything] { fit(editor.shapes.boundsOf(selection.empty() ? everything() : selection)); }},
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

void EditorScreen::toggleTrial() {
    if (std::exchange(_trial, nullptr)) {
        return;
    }
    _pointer.finishTool();
    _editor->refresh();
    _seenRevision = _editor->document.revision();
    // With errors, what is sound runs. So does a prefab alone.
    const Preview& preview = _editor->preview();
    if (const std::shared_ptr<const Level>& level = preview.level ? preview.level : preview.shown) {
        _trial = std::make_unique<TrialRun>(level, _editor->catalogue, _shell.controls().source());
    }
}

void EditorScreen::askForPrefabName() {
    Editor& editor = *_editor;
    const auto make = [&editor](const std::string& typed) {
        editor.change([&] {
            const std::string name(trimmed(typed).empty() ? "prefab" : trimmed(typed));
            const std::optional<std::size_t> index =
                edits::makePrefab(editor.document, editor.shapes, editor.selection, name);
            editor.selection = index ? edits::Selection{*index} : edits::Selection();
            editor.status = index ? "It is under Prefabs now. Enter opens it."
                                  : "The Player can't be in a prefab.";
        });
    };
    if (editor.selection.empty()) {
        editor.status = "First select what goes in it.";
    } else {
        _prompt = {"Name the prefab:", {{"Make it", make}, {"Cancel", {}}}, "machine"};
    }
}

void EditorScreen::openPrefab() {
    const std::string before = _editor->document.openPrefab();
    const Vec2 origin =
        _editor->selectedObject() != nullptr ? _editor->selectedObject()->rect().center : Vec2{};
    _editor->openPrefab();
    if (_editor->document.openPrefab() !=
        before) { // Its objects stay where they were on the screen.
        _viewOfTheLevel = _viewOfTheLevel.value_or(std::pair(_center, _pixelsPerMetre));
        _center += -origin;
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
    _trial.reset();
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

} // namespace cogwick

#include "tools/editor/EditorScreen.h"

#include "cogwick/game/Player.h"
#include "os/Host.h"
#include "tools/editor/CanvasPainter.h"
#include "view/LevelMusic.h"

#include <utility>

namespace cogwick {

using namespace std::chrono_literals;

namespace {

constexpr float usualZoom = 32; // pixels per metre
constexpr float leastZoom = 0.1F;
constexpr float mostZoom = 200;

} // namespace

void showEditor(Shell& shell, const std::filesystem::path& file, std::optional<Vec2> place) {
    const auto* play = dynamic_cast<const PlayScreen*>(shell.screen());
    shell.show<EditorScreen>(std::make_unique<Editor>(file, shell.game()), place,
                             play != nullptr ? play->run() : nullptr);
}

EditorScreen::EditorScreen(Shell& shell, std::unique_ptr<Editor> editor, std::optional<Vec2> place,
                           std::shared_ptr<LevelRun> run)
    : _shell(shell), _editor(std::move(editor)), _waitingRun(std::move(run)), _pointer(*_editor),
      _gui(shell.display().renderer()), _panels{*_editor, makeCommands()},
      _pixelsPerMetre(usualZoom * layout().scale) {
    const PlatformerGameScene* scene = _editor->preview().scene.get();
    const Vec2 start = place.value_or(scene != nullptr ? scene->player().position() : Vec2{});
    lookAt(start + Vec2{place ? 0.0F : 8.0F, 2.2F});
    _pointer.moveTo(start, pixel());
    _watcher.watch(_editor->file.path());
    shell.audio().playTune("");
    offerAutosave();
}

EditorLayout EditorScreen::layout() const {
    return {_shell.display().renderer().size(), _shell.toolScale()};
}

RectF EditorScreen::view() const {
    return RectF::around(_center, layout().window / _pixelsPerMetre);
}

Vec2 EditorScreen::pointAt(SDL_Point pixel) const {
    return pointIn(view(), _shell.display().renderer().fractionAt(pixel));
}

void EditorScreen::lookAt(Vec2 point) {
    const Vec2 offset = layout().canvas().center() - layout().window / 2;
    _center = point - Vec2{offset.x, -offset.y} / _pixelsPerMetre;
}

void EditorScreen::fit(const RectF& area) {
    const Vec2 room = layout().canvas().size();
    const Vec2 size = area.grown(2).size();
    _pixelsPerMetre = std::clamp(std::min(room.x / size.x, room.y / size.y), leastZoom,
                                 2 * usualZoom * layout().scale);
    lookAt(area.center());
}

// Closing the window sends a CLOSE and then a QUIT. A signal sends only the QUIT, and can't wait
// for an answer.
bool EditorScreen::intercept(const SDL_Event& event) {
    const bool closes =
        event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE;
    if (closes || event.type == SDL_QUIT) {
        _pointer.keepDraft();
    }
    if (closes && _editor->hasUnsavedWork()) {
        _isAskingToClose = true;
        _shell.atOnce([this] {
            _trial.reset();
            _playTest.reset();
            askToLeave([this] { _shell.quit(); });
        });
    }
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        _shift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
    }
    if (event.type == SDL_QUIT) {
        return std::exchange(_isAskingToClose, false);
    }
    if (_playTest && event.type == SDL_RENDER_DEVICE_RESET) {
        _gui.handle(event);
    }
    return _playTest
               ? _playTest->intercept(event)
               : _gui.handle(event) && event.type == SDL_KEYDOWN && !passesTextFields(event.key);
}

bool EditorScreen::passesTextFields(const SDL_KeyboardEvent& key) const {
    const bool ctrl = (key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    return _prompt ? keyOf(key) == SDLK_ESCAPE
                   : ctrl && (keyOf(key) == SDLK_s || keyOf(key) == SDLK_q);
}

void EditorScreen::handle(const SDL_Event& event, const Controls::Heard& heard) {
    if (_playTest) {
        _playTest->handle(event, heard);
    } else if (heard.command == MenuCommand::Back ||
               heard.pressed == Button{Device::Gamepad, SDL_CONTROLLER_BUTTON_START}) {
        escape();
    } else if (event.type == SDL_KEYDOWN && !_panels.picker) {
        keyPressed(event.key);
    } else if (!_prompt && !_panels.picker) {
        handleMouse(event);
    }
}

// Each press takes one step back, and the last leaves the editor.
void EditorScreen::escape() {
    if (_prompt) {
        answer(_prompt->answers.size() - 1);
    } else if (_panelsHaveThePointer) {
        _panels.picker.reset();
        _gui.closePopups();
    } else if (_trial) {
        _trial.reset();
    } else if (!_pointer.cancel() && !_editor->closePrefab()) {
        askToLeave([this] { goBack(); });
    }
}

void EditorScreen::keyPressed(const SDL_KeyboardEvent& key) {
    const SDL_Keycode code = keyOf(key) == SDLK_KP_ENTER    ? SDLK_RETURN
                             : keyOf(key) == SDLK_BACKSPACE ? SDLK_DELETE
                                                            : keyOf(key);
    const bool ctrl = (key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    if (_prompt) {
        if (key.repeat == 0 && code == SDLK_RETURN) {
            answer(0);
        }
    } else if (_trial && !ctrl) { // The other keys are the hero's.
        if (code == SDLK_p && key.repeat == 0) {
            _trial.reset();
        }
    } else if (code == SDLK_RETURN && _editor->tool == Editor::Tool::Select) {
        openPrefab();
    } else if (code == SDLK_RETURN) {
        _pointer.finishTool();
    } else if (code != SDLK_ESCAPE && !_pointer.isDragging()) {
        for (const EditorCommand& command : _panels.commands) {
            // A key that is held for a play-test or a search would at once end it again.
            if (command.key == code && command.ctrl == ctrl && command.shift == _shift &&
                (key.repeat == 0 || (code != SDLK_e && code != SDLK_s && code != SDLK_p))) {
                command.run();
            }
        }
    }
}

void EditorScreen::handleMouse(const SDL_Event& event) {
    constexpr float zoomPerNotch = 1.25F;
    constexpr float slop = 4; // pixels before a right click becomes a pan
    const Vec2 before = pointAt(_mouse);
    _mouse = pointerOf(event).value_or(_mouse);
    const Vec2 point = pointAt(_mouse);
    const bool isOnCanvas =
        !_panelsHaveThePointer &&
        layout().canvas().contains({static_cast<float>(_mouse.x), static_cast<float>(_mouse.y)});
    const bool isLeft = event.button.button == SDL_BUTTON_LEFT;
    if (event.type == SDL_MOUSEMOTION && _panned) {
        _center += before - point;
        *_panned += length(before - point) / pixel();
    } else if (_trial && event.type == SDL_MOUSEMOTION) {
        _trial->pullTo(point);
    } else if (_trial && event.type == SDL_MOUSEBUTTONDOWN && isLeft && isOnCanvas) {
        _trial->grab(point);
    } else if (_trial && event.type == SDL_MOUSEBUTTONUP && isLeft) {
        _trial->letGo();
    } else if (event.type == SDL_MOUSEMOTION && (isOnCanvas || _pointer.isDragging())) {
        _pointer.moveTo(point, pixel());
    } else if (event.type == SDL_MOUSEWHEEL && isOnCanvas) {
        _pixelsPerMetre =
            std::clamp(_pixelsPerMetre * std::pow(zoomPerNotch, static_cast<float>(event.wheel.y)),
                       leastZoom, mostZoom);
        _center += point - pointAt(_mouse);
    } else if (event.type == SDL_MOUSEBUTTONDOWN && isOnCanvas) {
        if (isLeft) {
            _pointer.press(point, pixel(), _shift);
        } else {
            _panned = 0.0F;
        }
    } else if (event.type == SDL_MOUSEBUTTONUP && isLeft) {
        if (_pointer.isDragging()) {
            _pointer.release();
        }
    } else if (event.type == SDL_MOUSEBUTTONUP &&
               std::exchange(_panned, std::nullopt).value_or(slop) < slop &&
               event.button.button == SDL_BUTTON_RIGHT) {
        _pointer.rightClick(point, pixel());
    }
}

void EditorScreen::answer(std::size_t index) {
    const Prompt asked = std::exchange(_prompt, std::nullopt).value();
    _gui.closePopups();
    if (const auto& give = asked.answers.at(index).give) {
        give(asked.typed.value_or(""));
    }
}

void EditorScreen::advance(std::chrono::nanoseconds elapsed) {
    constexpr auto pauseInADrag = 100ms;
    constexpr auto autosaveDelay = 1s;
    _sinceOpened += elapsed;
    os::setHasUnsavedWork(_editor->hasUnsavedWork());
    const std::uint64_t revision = _editor->document.revision();
    _sinceChange += elapsed;
    if (std::exchange(_seenRevision, revision) != revision) {
        _sinceChange = 0s;
        _trial.reset();
    }
    if (_sinceChange <= autosaveDelay) { // So that a failure to save it is shown.
        _shell.stir();
    }
    if (_sinceChange > autosaveDelay && !_prompt) {
        _editor->autosave();
    }
    if (_playTest) {
        return _playTest->advance(elapsed);
    }
    if (_trial) {
        _trial->advance(elapsed);
    }
    _editor->goOnSolving(elapsed);
    // Painting the ground anew takes too long to follow a drag, so meanwhile the outlines do.
    if (!_pointer.isDragging() || _sinceChange > pauseInADrag) {
        _editor->refresh();
    }
    followEditor();
    if (!_prompt && !_panels.picker && !_pointer.isDragging() && _watcher.hasChanged(elapsed) &&
        _editor->file.wouldOverwrite(_editor->file.path())) {
        _shell.stir();
        if (_editor->hasUnsavedWork()) {
            _editor->status = "The file has changed on disk. Saving will ask what to do.";
        } else {
            _editor->reload();
        }
    }
}

// An undo can close a prefab or change the music, so this looks at what is and not at what was
// done.
void EditorScreen::followEditor() {
    _pointer.followTool();
    if (_viewOfTheLevel && _editor->document.openPrefab().empty()) {
        std::tie(_center, _pixelsPerMetre) = *std::exchange(_viewOfTheLevel, std::nullopt);
    }
    const bool isListening = _panels.picker && _panels.picker->kind() == FilePicker::Kind::Music &&
                             _editor->preview().shown;
    const auto revision = isListening ? std::optional(_editor->document.revision()) : std::nullopt;
    if (std::exchange(_heardRevision, revision) == revision) {
        return;
    }
    if (isListening) {
        playMusicOf(*_editor->preview().shown, _shell.audio());
    } else {
        _shell.audio().playTune("");
    }
}

void EditorScreen::render(Renderer& renderer) {
    if (_playTest) {
        return _playTest->render(renderer);
    }
    paintCanvas(renderer, view(), pixel(), *_editor, _pointer, _trial ? &_trial->scene() : nullptr);
    drawBanner(renderer);
    _gui.beginFrame(layout().scale);
    showPanels(_panels, layout(), _pointer);
    if (const std::optional<std::size_t> index = std::exchange(_panels.objectToShow, std::nullopt);
        index && *index < _editor->document.size()) {
        _editor->selection = {*index};
        _editor->tool = Editor::Tool::Select;
        lookAt(_editor->shapes.boundsOf({*index}).center());
    }
    if (_panels.picker && (_prompt || !_panels.picker->show(_shell.game().data))) {
        _panels.picker.reset();
    }
    if (const std::optional<std::size_t> given = _prompt ? showPrompt(*_prompt) : std::nullopt) {
        answer(*given);
    }
    _panelsHaveThePointer = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (!ImGui::IsAnyItemActive() && !_pointer.isDragging()) {
        _editor->document.commit(); // So one drag of a slider, or one typed word, is one step.
    }
    _gui.endFrame();
}

std::string EditorScreen::banner() const {
    constexpr auto readingTime = 6s;
    if (_trial) {
        return "Running. Drag things, or play. P puts it all back.";
    }
    if (!_editor->document.openPrefab().empty()) {
        return "Editing a prefab. Esc goes back to the level.";
    }
    // For a player who came here by a slip of the finger.
    return _waitingRun && _sinceOpened < readingTime
               ? "This is the editor. Esc goes back to your game."
               : "";
}

void EditorScreen::drawBanner(Renderer& renderer) const {
    if (const std::string words = banner(); !words.empty()) {
        DrawList list;
        list.begin(screenView(renderer.size()));
        const float unitsPerPixel = list.view().size().y / layout().window.y;
        const RectF canvas = layout().canvas(); // Its y counts down.
        const RectF area{Vec2{canvas.min.x, layout().window.y - canvas.max.y} * unitsPerPixel,
                         Vec2{canvas.max.x, layout().window.y - canvas.min.y} * unitsPerPixel};
        drawMessage(list, renderer, words, area.grown(-style::margin));
        renderer.draw(list);
    }
}

void EditorScreen::leave() {
    os::setHasUnsavedWork(false);
    if (_discardsWork) {
        _editor->file.dropAutosave();
    } else {
        _editor->autosave();
    }
}

} // namespace cogwick

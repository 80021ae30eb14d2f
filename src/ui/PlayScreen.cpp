#include "ui/PlayScreen.h"

namespace cogwick {

using namespace std::chrono_literals;

PlayScreen::PlayScreen(Window& window, SessionDef def, Tool& tool, bool catchUp)
    : _window(window), _def(std::move(def)), _tool(tool), _clock(catchUp) {
    start();
}

void PlayScreen::start() {
    const Overlay overlay = _session ? _session->view().overlay : Overlay{};
    _session = std::make_unique<Session>(_def, _keyboard.source(), [this] {
        handleEvents();
        render();
        _clock.advanceTo(std::chrono::steady_clock::now()); // Time spent stopped is not owed.
        return _open && !_restartWanted && !_goingBack && _session->isSettled();
    });
    _session->view().overlay = overlay;
    _tool.attach(*_session);
    _menu.reset();
    _restartWanted = false;
}

void PlayScreen::run() {
    while (_open && !_session->scriptHasEnded()) {
        handleEvents();
        advance();
        render();
    }
    _session->saveRecording();
}

void PlayScreen::handleEvents() {
    while (const std::optional<SDL_Event> event = _window.nextEvent()) {
        if (!_tool.handle(*event)) {
            handle(*event);
        }
    }
}

void PlayScreen::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT:
        _open = false;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        // The Space that chooses from a menu must not also be a jump.
        if (!_menu || event.type == SDL_KEYUP || keyOf(event.key) != SDLK_SPACE) {
            _keyboard.handle(event.key);
        }
        if (keyOf(event.key) == SDLK_BACKSPACE) {
            _goingBack = event.type == SDL_KEYDOWN;
        } else if (event.type == SDL_KEYDOWN &&
                   (event.key.repeat == 0 || keyOf(event.key) == SDLK_PERIOD)) {
            keyPressed(keyOf(event.key));
        }
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            _keyboard.releaseAll();
            _goingBack = false;
        }
        break;
    case SDL_RENDER_DEVICE_RESET:
        _window.renderer().forgetTextures();
        break;
    default:
        handleMouse(event);
        break;
    }
}

void PlayScreen::keyPressed(SDL_Keycode key) {
    GameView& view = _session->view();
    if (key == SDLK_c) {
        view.overlay.shown = !view.overlay.shown;
    } else if (key == SDLK_m) {
        view.toggleFreeCamera(_window.renderer().size());
    } else if (_menu && key == SDLK_ESCAPE && !showsResults()) {
        _menu.reset();
    } else if (_menu) {
        _menu->keyPressed(key);
    } else if (key == SDLK_ESCAPE || key == SDLK_RETURN || key == SDLK_KP_ENTER) {
        openMenu();
    } else {
        timeKeyPressed(key);
    }
}

void PlayScreen::timeKeyPressed(SDL_Keycode key) {
    static constexpr std::array speeds{TimeControl::slowest, 0.25F, 0.5F, 1.0F, 2.0F,
                                       TimeControl::fastest};
    constexpr auto seekTime = 5s;
    TimeControl& time = _session->time();
    if (key == SDLK_p) {
        time.setPaused(!time.paused());
    } else if (key == SDLK_PERIOD) {
        time.stepTick();
    } else if (key == SDLK_COMMA) {
        time.stepPhase();
    } else if (key == SDLK_LEFTBRACKET) {
        time.setSpeed(*std::prev(std::lower_bound(speeds.begin() + 1, speeds.end(), time.speed())));
    } else if (key == SDLK_RIGHTBRACKET) {
        time.setSpeed(*std::upper_bound(speeds.begin(), speeds.end() - 1, time.speed()));
    } else if (Replayer* replayer = _session->replayer();
               replayer != nullptr && (key == SDLK_LEFT || key == SDLK_RIGHT)) {
        const PlatformerGameScene& scene = _session->scene();
        replayer->seek(replayer->target().value_or(scene.stepCount()) +
                       (key == SDLK_LEFT ? -seekTime : seekTime) / scene.stepDuration());
    }
}

void PlayScreen::handleMouse(const SDL_Event& event) {
    constexpr float zoomPerNotch = 1.25F;
    const Vec2 pixels = _window.renderer().size();
    GameView& view = _session->view();
    const bool clicked = event.type == SDL_MOUSEBUTTONDOWN;
    const Vec2 before = pointIn(view.worldView(pixels), _pointer);
    if (clicked || event.type == SDL_MOUSEMOTION) {
        _pointer =
            _window.renderer().fractionAt(clicked ? SDL_Point{event.button.x, event.button.y}
                                                  : SDL_Point{event.motion.x, event.motion.y});
    } else if (event.type != SDL_MOUSEWHEEL) {
        return;
    }
    const Vec2 point = pointIn(view.worldView(pixels), _pointer);

    if (_menu) {
        _menu->pointerAt(pointIn(screenView(pixels), _pointer), screenView(pixels),
                         clicked && event.button.button == SDL_BUTTON_LEFT);
    } else if (clicked && (SDL_GetModState() & KMOD_CTRL) != 0 &&
               event.button.button != SDL_BUTTON_MIDDLE && _session->acceptsCommands()) {
        _session->scene().post({.kind = Command::Kind::Spawn,
                                .vector = point,
                                .text = event.button.button == SDL_BUTTON_LEFT ? "Box" : "Slime"});
    } else if (view.freeCamera && event.type == SDL_MOUSEWHEEL) {
        view.freeCamera->zoomBy(std::pow(zoomPerNotch, static_cast<float>(event.wheel.y)), point);
    } else if (view.freeCamera && event.type == SDL_MOUSEMOTION &&
               (event.motion.state & (SDL_BUTTON_RMASK | SDL_BUTTON_MMASK)) != 0) {
        view.freeCamera->center += before - point;
    }
}

bool PlayScreen::showsResults() {
    return _session->scene().progress().finished() && _session->replayer() == nullptr;
}

void PlayScreen::openMenu() {
    constexpr const char* keys = "Arrows move  ·  Space jumps  ·  Z runs  ·  D dashes\n"
                                 "F fires  ·  Backspace rewinds  ·  F1 inspects";
    const auto restart = [this] { _restartWanted = true; };
    const Menu::Item quit{"Quit", [this] { _open = false; }};
    if (showsResults()) {
        _menu.emplace("The beacon is lit!", _session->view().tally(),
                      std::vector{{"Play again", restart}, quit});
    } else {
        _menu.emplace("Paused", keys,
                      std::vector{{"Resume", [this] { _menu.reset(); }},
                                  {"Restart level", restart},
                                  {"Toggle colliders", [this] { keyPressed(SDLK_c); }},
                                  quit});
    }
}

void PlayScreen::advance() {
    constexpr auto celebration = 1500ms; // before the results
    const std::chrono::nanoseconds elapsed = _clock.advanceTo(std::chrono::steady_clock::now());
    if (_restartWanted) {
        start();
        return;
    }
    if (_menu && !showsResults()) {
        _keyboard.forgetPresses();
        return;
    }
    _session->advance(elapsed, _goingBack && !_menu);
    _sinceGoal = showsResults() && _session->isSettled() && !_session->time().paused()
                     ? _sinceGoal + elapsed
                     : 0s;
    if (_sinceGoal > celebration && !_menu) {
        openMenu();
    }
    _sinceSave += elapsed;
    autosave();
}

// A recording matters most when the game crashes.
void PlayScreen::autosave() {
    constexpr auto interval = 5s;
    if (_sinceSave > interval && _session->isSettled()) {
        _sinceSave = 0s;
        _session->saveRecording();
    }
}

void PlayScreen::render() {
    Renderer& renderer = _window.renderer();
    _session->render(renderer, _menu.has_value());
    _tool.render();
    if (_menu) {
        DrawList list;
        list.begin(screenView(renderer.size()));
        _menu->draw(list);
        renderer.draw(list);
    }

    _window.present();
}

} // namespace cogwick

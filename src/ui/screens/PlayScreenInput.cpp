// The members of PlayScreen that answer its keys and the mouse.

#include "ui/screens/PlayScreen.h"

#include <algorithm>

namespace cogwick {

using namespace std::chrono_literals;

namespace {

void dropEntity(PlatformerGameScene& scene, EditorHints::Click click, Vec2 point) {
    const std::vector<const EntityType*>& types = scene.catalogue().types();
    const auto found = std::find_if(types.rbegin(), types.rend(), [&](const EntityType* type) {
        return type->editor.droppedBy == click;
    });
    if (found != types.rend()) {
        scene.post({.kind = Command::Kind::Spawn,
                    .vector = point,
                    .text = std::string((*found)->schema.type)});
    }
}

} // namespace

bool PlayScreen::restartKeyPressed(Button button) {
    if (!isPlayedByHand() || !_shell.isStaying() ||
        _shell.settings().bindings.controlOf(button) != Control::Restart) {
        return false;
    }
    _shell.atOnce([this] {
        _shell.closeDialogs();
        start();
    });
    return true;
}

bool PlayScreen::intercept(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEREMOVED &&
        _shell.controls().device() == Device::Gamepad && isPlayedByHand()) {
        pause();
    }
    // Here, so that it works even while one of the inspector's fields has the keyboard.
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && !_shell.isCovered() &&
        toolOf(Button::key(event.key.keysym.scancode), _shell.settings().bindings) ==
            ToolKey::Inspector) {
        _tool->toggle();
        return true;
    }
    const bool isPress = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_KEYDOWN;
    return !(isPress && _shell.isCovered()) && _tool->handle(event);
}

void PlayScreen::handle(const SDL_Event& event, const Controls::Heard& heard) {
    const Bindings& bindings = _shell.settings().bindings;
    const auto opensMenu = [&](Button button) {
        const bool isEnter = button.letter() == SDLK_RETURN || button.letter() == SDLK_KP_ENTER;
        return button.isReserved() || (isEnter && !bindings.controlOf(button));
    };
    if (heard.pressed && restartKeyPressed(*heard.pressed)) {
        return;
    }
    if (heard.pressed && opensMenu(*heard.pressed)) {
        pause();
    } else if (event.type != SDL_KEYDOWN) {
        handleMouse(event);
    } else if (const Button key = Button::key(event.key.keysym.scancode);
               (event.key.repeat == 0 || toolOf(key, bindings) == ToolKey::Step) &&
               !viewKeyPressed(key)) {
        timeKeyPressed(key);
    }
}

bool PlayScreen::viewKeyPressed(Button button) {
    const std::optional<ToolKey> key = toolOf(button, _shell.settings().bindings);
    GameView& view = session().view();
    if (key == ToolKey::Colliders) {
        view.overlay.shown = !view.overlay.shown;
    } else if (key == ToolKey::Camera) {
        view.toggleFreeCamera(_shell.display().renderer().size());
    } else if (key == ToolKey::Editor) {
        edit();
    }
    return key == ToolKey::Colliders || key == ToolKey::Camera || key == ToolKey::Editor;
}

void PlayScreen::timeKeyPressed(Button button) {
    static constexpr std::array speeds{TimeControl::slowest, 0.25F, 0.5F, 1.0F, 2.0F,
                                       TimeControl::fastest};
    constexpr auto seekTime = 5s;
    const std::optional<ToolKey> key = toolOf(button, _shell.settings().bindings);
    const SDL_Keycode letter = button.letter();
    TimeControl& time = session().time();
    if (key == ToolKey::Pause) {
        time.setPaused(!time.paused());
    } else if (key == ToolKey::Step) {
        time.stepTick();
    } else if (key == ToolKey::Phase) {
        time.stepPhase();
    } else if (key == ToolKey::Slower) {
        time.setSpeed(*std::prev(std::lower_bound(speeds.begin() + 1, speeds.end(), time.speed())));
    } else if (key == ToolKey::Faster) {
        time.setSpeed(*std::upper_bound(speeds.begin(), speeds.end() - 1, time.speed()));
    } else if (_run->def.replay && (letter == SDLK_LEFT || letter == SDLK_RIGHT)) {
        session().seek(session().history().cursor() + (letter == SDLK_LEFT ? -seekTime : seekTime) /
                                                          session().scene().stepDuration());
    }
}

void PlayScreen::handleMouse(const SDL_Event& event) {
    constexpr float zoomPerNotch = 1.25F;
    constexpr float fingerRoom = 0.5F;
    const Renderer& renderer = _shell.display().renderer();
    GameView& view = session().view();
    const RectF world = view.worldView(renderer.size());
    const RectF screen = screenView(renderer.size());
    const bool clicked = event.type == SDL_MOUSEBUTTONDOWN;
    const Vec2 before = pointIn(world, _pointer);
    if (const std::optional<SDL_Point> pixel = pointerOf(event)) {
        _pointer = renderer.fractionAt(*pixel);
        _sincePointerMoved = 0s;
    }
    const Vec2 point = pointIn(world, _pointer);

    if (clicked && !_tool->isOpen() &&
        pauseButtonIn(screen).grown(fingerRoom).contains(pointIn(screen, _pointer))) {
        pause();
    } else if (clicked && (SDL_GetModState() & KMOD_CTRL) != 0 &&
               event.button.button != SDL_BUTTON_MIDDLE && session().acceptsCommands()) {
        dropEntity(session().scene(),
                   event.button.button == SDL_BUTTON_LEFT ? EditorHints::Click::Left
                                                          : EditorHints::Click::Right,
                   point);
    } else if (view.freeCamera && event.type == SDL_MOUSEWHEEL) {
        view.freeCamera->zoomBy(std::pow(zoomPerNotch, static_cast<float>(event.wheel.y)), point);
    } else if (view.freeCamera && event.type == SDL_MOUSEMOTION &&
               (event.motion.state & (SDL_BUTTON_RMASK | SDL_BUTTON_MMASK)) != 0) {
        view.freeCamera->center += before - point;
    }
}

} // namespace cogwick

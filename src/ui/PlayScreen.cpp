#include "ui/PlayScreen.h"

namespace cogwick {

PlayScreen::PlayScreen(Window& window, std::shared_ptr<const Level> level,
                       std::optional<InputScript> script, bool showColliders)
    : _window(window), _level(std::move(level)), _script(std::move(script)) {
    start(showColliders);
}

void PlayScreen::start(bool showColliders) {
    _menu.reset();
    _attempt = std::make_unique<Attempt>(_level);
    _attempt->view.showColliders = showColliders;
    _attempt->scene.setInputSource(_script ? &*_script : &_keyboard.source());
    if (_script) {
        _attempt->scriptEnd.emplace(_attempt->scene, _script->length());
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
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
            keyPressed(keyOf(event.key));
        }
        break;
    case SDL_MOUSEMOTION:
        pointerAt(event.motion.x, event.motion.y, false);
        break;
    case SDL_MOUSEBUTTONDOWN:
        pointerAt(event.button.x, event.button.y, event.button.button == SDL_BUTTON_LEFT);
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            _keyboard.releaseAll();
        }
        break;
    case SDL_RENDER_DEVICE_RESET:
        _window.renderer().forgetTextures();
        break;
    default:
        break;
    }
}

void PlayScreen::keyPressed(SDL_Keycode key) {
    if (key == SDLK_c) {
        toggleColliders();
    } else if (_menu && key == SDLK_ESCAPE && !scene().progress().finished()) {
        _menu.reset();
    } else if (_menu) {
        _menu->keyPressed(key);
    } else if (key == SDLK_ESCAPE || key == SDLK_RETURN || key == SDLK_KP_ENTER) {
        openMenu();
    }
}

void PlayScreen::pointerAt(int x, int y, bool clicked) {
    if (_menu) {
        const RectF screen = screenView(_window.renderer().size());
        const Vec2 fraction = _window.fractionAt(x, y);
        _menu->pointerAt({fraction.x * screen.max.x, fraction.y * screen.max.y}, screen, clicked);
    }
}

void PlayScreen::toggleColliders() {
    _attempt->view.showColliders = !_attempt->view.showColliders;
}

void PlayScreen::openMenu() {
    const auto restart = [this] { start(_attempt->view.showColliders); };
    const Menu::Item quit{"Quit", [this] { _open = false; }};
    if (scene().progress().finished()) {
        _menu.emplace("The beacon is lit!", _attempt->view.hud().tally(),
                      std::vector{{"Play again", restart}, quit});
    } else {
        _menu.emplace("Paused",
                      "Arrows move  ·  Space jumps  ·  Z or Shift runs\nD dashes  ·  F fires  ·  C "
                      "shows colliders",
                      std::vector{{"Resume", [this] { _menu.reset(); }},
                                  {"Restart level", restart},
                                  {"Toggle colliders", [this] { toggleColliders(); }},
                                  quit});
    }
}

void PlayScreen::advance(std::chrono::nanoseconds elapsed) {
    constexpr float celebration = 1.5F; // s before the results
    if (_attempt->scriptEnd && _attempt->scriptEnd->reached()) {
        _open = false;
        return;
    }
    if (_menu && !scene().progress().finished()) {
        _keyboard.forgetPresses();
        return;
    }
    const float seconds = std::chrono::duration<float>(elapsed).count();
    _attempt->scene.updateWorld(elapsed);
    _attempt->view.advance(seconds);
    if (scene().progress().finished() && !_menu &&
        (_attempt->secondsAtGoal += seconds) > celebration) {
        openMenu();
    }
}

void PlayScreen::render() {
    Renderer& renderer = _window.renderer();
    _attempt->view.render(renderer, _menu.has_value());
    if (_menu) {
        DrawList list;
        list.begin(screenView(renderer.size()));
        _menu->draw(list);
        renderer.draw(list);
    }
}

} // namespace cogwick

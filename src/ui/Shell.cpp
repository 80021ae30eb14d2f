#include "ui/Shell.h"

#include "core/PlainText.h"
#include "os/Host.h"
#include "view/Curtain.h"
#include "view/ScreenView.h"

#include <algorithm>
#include <utility>

namespace cogwick {

Shell::Shell(Display& display, ShellDef def)
    : _display(display), _def(std::move(def)), _profile(game().userFolder, notifier()),
      _campaign(std::make_shared<const Pack>(readCampaign(game(), notifier()))),
      _audio(game().data), _controls(settings()) {
    applySettings();
}

Notify Shell::notifier() {
    return [this](std::string message) { _notices.add(std::move(message)); };
}

bool Shell::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const FileError& error) {
        _notices.add(error.what());
        return false;
    }
}

void Shell::changeSettings(const std::function<void(Settings&)>& change) {
    Settings changed = settings();
    change(changed);
    _profile.setSettings(changed);
    applySettings();
}

void Shell::applySettings() {
    _display.setMode(settings().display);
    _audio.setVolumes(settings().musicVolume, settings().effectsVolume);
}

float Shell::toolScale() const {
    constexpr Vec2 leastRoom{1000, 560}; // What the panels need, in pixels before scaling.
    const Vec2 pixels = _display.renderer().size();
    const float fitting =
        std::floor(4 * std::min(pixels.x / leastRoom.x, pixels.y / leastRoom.y)) / 4;
    return settings().toolScale > 0 ? settings().toolScale
                                    : std::max(std::min(_display.density(), fitting), 1.0F);
}

void Shell::behindCurtain(std::function<void()> change) {
    _change = std::move(change);
    _skipsCurtain = false;
}

void Shell::atOnce(std::function<void()> change) {
    _change = std::move(change);
    _skipsCurtain = true;
}

void Shell::replaceScreen(std::unique_ptr<Screen> screen) {
    if (_screen) {
        _screen->leave();
    }
    _screen = std::move(screen);
}

void Shell::closeDialog() {
    _closedDialogs.push_back(std::move(_dialogs.back()));
    _dialogs.pop_back();
}

void Shell::frame(std::chrono::nanoseconds elapsed) {
    if (std::exchange(_hasJustLoaded, false)) {
        elapsed = {}; // Time spent loading is not owed.
    }
    const float seconds = std::chrono::duration<float>(elapsed).count();
    _uptime += seconds;
    const bool wasIdle = isIdle();
    _time += settings().reducedMotion || wasIdle ? 0 : seconds;
    _sinceStirred += elapsed;
    handleEvents();
    if (const auto repeated = _controls.advance(seconds);
        repeated && dialog() != nullptr && !_change) {
        dialog()->command(*repeated);
    }
    // The sleep of an idle frame is not owed to a game that has just resumed.
    _screen->advance(wasIdle && !_screen->isStill() ? std::chrono::nanoseconds{} : elapsed);
    moveCurtain(seconds);
    _audio.advance(seconds);
    if (_notices.advance(seconds) || !_screen->isStill() || _curtain > 0 ||
        _display.renderer().allowance().hasPutOff()) {
        stir();
    }
    if (!wasIdle || !isIdle()) {
        render();
    }
    _closedDialogs.clear();
}

void Shell::handleEvents() {
    while (const std::optional<SDL_Event> event = _display.nextEvent()) {
        stir();
        _controls.setInMenu(isCovered());
        handle(*event);
    }
    _controls.setInMenu(isCovered());
}

void Shell::handle(const SDL_Event& event) {
    _gamepads.handle(event);
    _audio.handle(event);
    if (event.type == os::fullScreenEvent) {
        changeSettings([&](Settings& all) { all.display.fullScreen = event.user.code != 0; });
    }
    if (event.type == SDL_RENDER_DEVICE_RESET) {
        _display.renderer().forgetTextures();
    }
    const auto isOfWindow = [&](int what) {
        return event.type == SDL_WINDOWEVENT && event.window.event == what;
    };
    _hasFocus = (_hasFocus && !isOfWindow(SDL_WINDOWEVENT_FOCUS_LOST) &&
                 !isOfWindow(SDL_WINDOWEVENT_MINIMIZED) && !isOfWindow(SDL_WINDOWEVENT_HIDDEN)) ||
                isOfWindow(SDL_WINDOWEVENT_FOCUS_GAINED) || event.type == SDL_KEYDOWN ||
                event.type == SDL_MOUSEBUTTONDOWN;
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
        return handleDrop(event.drop);
    }
    if (_screen->intercept(event) ||
        (dialog() != nullptr && !_change && dialog()->intercept(event))) {
        return;
    }
    const Controls::Heard heard = _controls.handle(event, screenView(_display.renderer().size()));
    if (event.type == SDL_QUIT) {
        quit();
    } else if (!isCovered()) {
        _screen->handle(event, heard);
    } else if (!_change) {
        handleInDialog(event, heard);
    }
}

void Shell::handleDrop(const SDL_DropEvent& drop) {
    const std::unique_ptr<char, void (*)(void*)> text(drop.file, SDL_free);
    attempt([&] {
        if (drop.type == SDL_DROPFILE && isPack(text.get())) {
            const auto [pack, isUpdate] = _library.install(text.get());
            tell(fmt::format("{} is {}, under Packs.", inQuotes(pack.name),
                             isUpdate ? "updated, with your progress kept" : "installed"));
            _screen->packArrived(std::make_shared<const Pack>(pack));
        } else if (!_screen->takeDrop(text.get())) {
            _notices.add(
                "Drop a level or a link on the title screen, and an image or music on the editor.");
        }
    });
}

void Shell::handleInDialog(const SDL_Event& event, const Controls::Heard& heard) {
    const Renderer& renderer = _display.renderer();
    const RectF screen = screenView(renderer.size());
    const bool clicked = event.type == SDL_MOUSEBUTTONDOWN;
    if (heard.pressed && dialog()->pressed(*heard.pressed)) {
        return;
    }
    if (heard.command) {
        dialog()->command(*heard.command);
    } else if (clicked && event.button.button == SDL_BUTTON_RIGHT) {
        dialog()->command(MenuCommand::Back);
    } else if (const std::optional<SDL_Point> pixel = pointerOf(event)) {
        dialog()->pointAt(pointIn(screen, renderer.fractionAt(*pixel)), screen,
                          clicked && event.button.button == SDL_BUTTON_LEFT);
    }
}

void Shell::moveCurtain(float seconds) {
    constexpr float travelTime = 0.3F; // s
    if (_change && (_curtain == 1 || _skipsCurtain)) {
        _dialogs.clear();
        std::exchange(_change, nullptr)();
        _hasJustLoaded = true;
        _display.renderer().allowance().waiveOnce();
        stir();
    } else {
        _curtain = std::clamp(_curtain + (_change ? seconds : -seconds) / travelTime, 0.0F, 1.0F);
    }
}

void Shell::render() {
    Renderer& renderer = _display.renderer();
    _screen->render(renderer);
    DrawList& list = _list;
    list.begin(screenView(renderer.size()));
    if (dialog() != nullptr) {
        dialog()->draw(list, renderer);
    }
    if (settings().reducedMotion) {
        drawFade(list, _curtain);
    } else {
        drawCurtain(list, list.view().center(), _curtain);
    }
    _notices.draw(list, renderer);
    renderer.draw(list);
    _display.present();
}

bool Shell::isIdle() const {
    return _sinceStirred > std::chrono::seconds(1) && !_change && _screen->isStill();
}

} // namespace cogwick

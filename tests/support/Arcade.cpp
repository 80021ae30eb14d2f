#include "support/Arcade.h"

#include "replay/RouteDriver.h"
#include "support/OurGame.h"
#include "tools/editor/EditorScreen.h"
#include "tools/inspector/Inspector.h"

namespace cogwick {
namespace {

template <class Wanted, class Shown>
Wanted& as(Shown* shown) {
    auto* wanted = dynamic_cast<Wanted*>(shown);
    if (wanted == nullptr) {
        throw std::runtime_error(std::string("it is not showing a ") + typeid(Wanted).name());
    }
    return *wanted;
}

} // namespace

SDL_Event keyEvent(SDL_Keycode code, bool down) {
    const auto place = static_cast<SDL_Scancode>(Button::typing(code).value_or(Button{}).code);
    return {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                    .keysym = {.scancode = place, .sym = code}}};
}

Arcade::Arcade(const std::string& home, PixelSize size) : Arcade(ourGame(home), size) {}

Arcade::Arcade(const Game& game, PixelSize size) : picture(game.data, size) {
    setenv("SDL_AUDIODRIVER", "none at all", 1); // So all of these also run with no audio device.
    _shell.emplace(*this, ShellDef{game,
                                   [this, folder = game.userFolder] {
                                       return std::make_unique<Inspector>(renderer(), folder,
                                                                          false);
                                   },
                                   showEditor});
}

std::optional<SDL_Event> Arcade::nextEvent() {
    SDL_Event event;
    if (_events.empty()) {
        return SDL_PollEvent(&event) != 0 ? std::optional(event) : std::nullopt;
    }
    event = _events.front();
    _events.pop_front();
    return event;
}

PlayScreen& Arcade::play() {
    return as<PlayScreen>(shell().screen());
}

Menu& Arcade::menu() {
    return as<Menu>(shell().dialog());
}

void Arcade::send(const SDL_Event& event) {
    _events.push_back(event);
    shell().frame(10ms);
}

void Arcade::key(SDL_Keycode code, bool down) {
    send(keyEvent(code, down));
}

void Arcade::tap(SDL_Keycode code) {
    key(code, true);
    key(code, false);
}

void Arcade::click(Vec2 point) {
    const Vec2 size = renderer().size();
    const Vec2 pixel = size / 2 + Vec2{point.x, -point.y} * (size.y / screenView(size).size().y);
    SDL_Event event{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}};
    event.button.x = static_cast<int>(pixel.x);
    event.button.y = static_cast<int>(pixel.y);
    send(event);
}

void Arcade::drop(const std::string& dropped) {
    send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(dropped.c_str())}});
    wait(1s);
}

void Arcade::wait(std::chrono::milliseconds time) {
    for (; time > 0ms; time -= 200ms) {
        shell().frame(std::min(time, 200ms));
    }
}

void Arcade::select(std::string_view label) {
    for (std::size_t left = menu().page().items.size(); left > 0; --left) {
        if (menu().page().items.at(menu().selected()).label == label) {
            return;
        }
        tap(SDLK_DOWN);
    }
    throw std::runtime_error(fmt::format("the menu has no {}", label));
}

void Arcade::choose(std::string_view label) {
    select(label);
    tap(SDLK_RETURN);
    wait(1s);
}

void Arcade::finishLevel() {
    RouteDriver driver(scene());
    scene().setInputSource(&driver);
    while (!driver.hasEnded()) {
        shell().frame(1s);
    }
    scene().setInputSource(nullptr);
    wait(3s);
}

} // namespace cogwick

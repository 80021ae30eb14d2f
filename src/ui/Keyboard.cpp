#include "ui/Keyboard.h"

#include <algorithm>

namespace cogwick {
namespace {

struct Binding {
    SDL_Keycode key;
    Action action;
};

constexpr auto bindings = std::to_array<Binding>({
    {SDLK_LEFT, Action::Left},
    {SDLK_RIGHT, Action::Right},
    {SDLK_UP, Action::Up},
    {SDLK_DOWN, Action::Down},
    {SDLK_SPACE, Action::Jump},
    {SDLK_z, Action::Run},
    {SDLK_LSHIFT, Action::Run},
    {SDLK_RSHIFT, Action::Run},
    {SDLK_d, Action::Dash},
    {SDLK_f, Action::Fire},
});

} // namespace

SDL_Keycode keyOf(const SDL_KeyboardEvent& event) {
    constexpr SDL_Keycode lastLatin = 0x24F;
    const SDL_Keysym& key = event.keysym;
    const bool inLetterRows = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return inLetterRows && key.sym > lastLatin ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

void Keyboard::handle(const SDL_KeyboardEvent& event) {
    const auto* binding = std::ranges::find(bindings, keyOf(event), &Binding::key);
    if (binding == bindings.end() || event.repeat != 0) {
        return;
    }
    if (event.type == SDL_KEYDOWN) {
        _down.insert(binding->key);
        _latch.press(binding->action);
        return;
    }
    _down.erase(binding->key);
    if (std::ranges::none_of(bindings, [&](const Binding& other) {
            return other.action == binding->action && _down.contains(other.key);
        })) {
        _latch.release(binding->action);
    }
}

void Keyboard::releaseAll() {
    _down.clear();
    _latch.clear();
}

} // namespace cogwick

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

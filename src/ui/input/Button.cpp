#include "ui/input/Button.h"

#include "core/PlainText.h"
#include "os/Host.h"

#include <algorithm>
#include <array>

namespace cogwick {
namespace {

struct Labels {
    Button button;
    std::array<std::string_view, 3> byStyle; ///< In PadStyle's order. The first serves for all.
};

constexpr auto shortLabels = std::to_array<Labels>({
    {Button::key(SDL_SCANCODE_LEFT), {"←"}},
    {Button::key(SDL_SCANCODE_RIGHT), {"→"}},
    {Button::key(SDL_SCANCODE_UP), {"↑"}},
    {Button::key(SDL_SCANCODE_DOWN), {"↓"}},
    {Button::key(SDL_SCANCODE_LSHIFT), {"Shift"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT), {"←"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), {"→"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_DPAD_UP), {"↑"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN), {"↓"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_A), {"A", "✕", "B"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_B), {"B", "○", "A"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_X), {"X", "□", "Y"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_Y), {"Y", "△", "X"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_BACK), {"Back", "Share", "−"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_START), {"Start", "Options", "+"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), {"LB", "L1", "L"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), {"RB", "R1", "R"}},
    {Button::pad(Button::leftTrigger), {"LT", "L2", "ZL"}},
    {Button::pad(Button::rightTrigger), {"RT", "R2", "ZR"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_LEFTSTICK), {"L3"}},
    {Button::pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK), {"R3"}},
});

SDL_Keycode usKeyAt(SDL_Scancode place) {
    return SDL_GetKeyFromName(SDL_GetScancodeName(place));
}

/// With no window there is no layout, and a dead key types nothing.
SDL_Keycode printedAt(SDL_Scancode place) {
    const SDL_Keycode printed = os::keyAt(place);
    return printed != SDLK_UNKNOWN && *SDL_GetKeyName(printed) != 0 ? printed : usKeyAt(place);
}

SDL_Keycode inLatin(SDL_Scancode place, SDL_Keycode printed) {
    constexpr SDL_Keycode lastLatin = 0x24F;
    // Many layouts have the keys for time only under Shift or AltGr, so their places count too.
    constexpr std::array timeKeys{SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD, SDL_SCANCODE_LEFTBRACKET,
                                  SDL_SCANCODE_RIGHTBRACKET};
    const bool isLetter = printed >= SDLK_a && printed <= SDLK_z;
    const bool inLetterRows = place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z;
    return (!isLetter && std::ranges::count(timeKeys, place) > 0) ||
                   (inLetterRows && printed > lastLatin)
               ? usKeyAt(place)
               : printed;
}

/// The first key, in SDL's order of places, that passes the test.
template <class Test>
std::optional<Button> firstKey(Test test) {
    for (int place = SDL_SCANCODE_A; place < SDL_NUM_SCANCODES; ++place) {
        if (const Button key{Device::Keyboard, place}; test(key)) {
            return key;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Button> Button::typing(SDL_Keycode letter) {
    const std::optional<Button> found =
        firstKey([=](Button key) { return key.letter() == letter; });
    return found ? found : named(Device::Keyboard, SDL_GetKeyName(letter));
}

std::string Button::name() const {
    if (device == Device::Keyboard) {
        // Some keys that a US keyboard lacks have no name of their own.
        const char* known = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
        return SDL_GetScancodeFromName(known) == code ? known : fmt::format("Key {}", code);
    }
    if (code == leftTrigger || code == rightTrigger) {
        return code == leftTrigger ? "lefttrigger" : "righttrigger";
    }
    const char* known =
        SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(code));
    return known != nullptr ? known : "";
}

std::optional<Button> Button::named(Device device, const std::string& name) {
    if (device == Device::Keyboard) {
        const SDL_Scancode place = SDL_GetScancodeFromName(name.c_str());
        return place != SDL_SCANCODE_UNKNOWN
                   ? key(place)
                   : firstKey([&](Button key) { return sameWord(key.name(), name); });
    }
    for (const Button trigger : {pad(leftTrigger), pad(rightTrigger)}) {
        if (sameWord(name, trigger.name())) {
            return trigger;
        }
    }
    const SDL_GameControllerButton code = SDL_GameControllerGetButtonFromString(name.c_str());
    return code != SDL_CONTROLLER_BUTTON_INVALID ? std::optional(pad(code)) : std::nullopt;
}

std::string Button::label(PadStyle style) const {
    for (const auto& [button, byStyle] : shortLabels) {
        if (button == *this) {
            const std::string_view own = byStyle.at(static_cast<std::size_t>(style));
            return std::string(own.empty() ? byStyle.front() : own);
        }
    }
    const SDL_Keycode printed =
        device == Device::Keyboard ? printedAt(static_cast<SDL_Scancode>(code)) : SDLK_UNKNOWN;
    return printed != SDLK_UNKNOWN ? SDL_GetKeyName(printed) : capitalised(name());
}

SDL_Keycode Button::letter() const {
    const auto place = static_cast<SDL_Scancode>(code);
    return device == Device::Keyboard ? inLatin(place, printedAt(place)) : SDLK_UNKNOWN;
}

bool Button::isReserved() const {
    return letter() == SDLK_ESCAPE || *this == pad(SDL_CONTROLLER_BUTTON_START);
}

SDL_Keycode keyOf(const SDL_KeyboardEvent& event) {
    return inLatin(event.keysym.scancode, event.keysym.sym);
}

} // namespace cogwick

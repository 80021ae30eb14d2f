#pragma once

#include "platform/Gamepads.h"

#include <optional>
#include <string>

namespace cogwick {

enum class Device : std::uint8_t { Keyboard, Gamepad, Touch };

/// A key or a gamepad's button, by its place and not by what is printed on it. The two triggers
/// count as buttons, after SDL's.
struct Button {
    static constexpr int leftTrigger = 100;
    static constexpr int rightTrigger = 101;

    Device device = Device::Keyboard;
    int code = 0; ///< An SDL_Scancode or an SDL_GameControllerButton.

    auto operator<=>(const Button&) const = default;

    static constexpr Button key(SDL_Scancode place) { return {Device::Keyboard, place}; }
    static constexpr Button pad(int code) { return {Device::Gamepad, code}; }
    /// The key that types that on this keyboard, or failing that on a US one.
    static std::optional<Button> typing(SDL_Keycode letter);

    /// As a settings file spells it: by what a US keyboard or an Xbox pad has there.
    std::string name() const;
    static std::optional<Button> named(Device device, const std::string& name);
    /// As a sign or a menu shows it: by what is printed on it.
    std::string label(PadStyle style = PadStyle::Xbox) const;

    /// What a key types. See keyOf().
    SDL_Keycode letter() const;
    /// Esc and Start always lead to the menu, so they can't be bound.
    bool isReserved() const;
};

/// The key's Latin letter even on a layout that has none, so that "press C" works everywhere.
SDL_Keycode keyOf(const SDL_KeyboardEvent& event);

} // namespace cogwick

#pragma once

#include "cogwick/game/Input.h"

#include <SDL_events.h>

#include <optional>

namespace cogwick {

/// What the player can bind: the simulation's actions, in their order, and then rewind.
enum class Control : std::uint8_t { Left, Right, Up, Down, Jump, Run, Dash, Fire, Rewind };

inline constexpr std::array<std::string_view, 9> controlNames{
    "left", "right", "up", "down", "jump", "run", "dash", "fire", "rewind"};

enum class Device : std::uint8_t { Keyboard, Gamepad };

/// A key, or a gamepad's button. The two triggers count as buttons, after SDL's.
struct Button {
    static constexpr int leftTrigger = 100;
    static constexpr int rightTrigger = 101;
    static constexpr std::string_view forTheMenu = "the menu";

    Device device = Device::Keyboard;
    int code = 0; ///< An SDL_Keycode or an SDL_GameControllerButton.

    auto operator<=>(const Button&) const = default;

    /// As a settings file spells it.
    std::string name() const;
    static std::optional<Button> named(Device device, const std::string& name);
    /// As a sign or a menu shows it.
    std::string label() const;
    /// The fixed use that keeps it from being bound. Empty if it has none.
    std::string_view reservedFor() const;
};

/// The key's Latin letter even on a layout that has none, so that "press C" works everywhere.
SDL_Keycode keyOf(const SDL_KeyboardEvent& event);

/// Which buttons work which control. Every control has one or more on each device, and no button
/// works two.
class Bindings {
public:
    struct Entry {
        Control control;
        Button button;

        bool operator==(const Entry&) const = default;
    };

    static Bindings arrows();
    static Bindings wasd();
    /// Nothing unless the entries keep the promise above.
    static std::optional<Bindings> from(std::vector<Entry> entries);

    bool operator==(const Bindings&) const = default;

    const std::vector<Entry>& entries() const { return _entries; }
    std::optional<Control> controlOf(Button button) const;
    std::vector<Button> buttonsFor(Control control, Device device) const;
    /// The first of them, for a control by its name.
    std::string label(std::string_view control, Device device) const;

    /// Makes an unreserved button the control's only one on its device. If that leaves another
    /// control with none, the two swap. Returns the control that had the button, if another did.
    std::optional<Control> bind(Control control, Button button);
    /// Gives each control among the entries just those buttons on their device, taking them from
    /// whichever had them. A control that this leaves with none gets a free one. The buttons must
    /// be unreserved and all differ. False, and no change, if too few are left free.
    bool assign(const std::vector<Entry>& wanted);
    /// Takes the other's buttons for one device.
    void adopt(const Bindings& other, Device device);

private:
    std::vector<Entry> _entries;
};

/// For pictures that are made with no settings at hand.
std::string defaultKeyLabel(std::string_view control);

} // namespace cogwick

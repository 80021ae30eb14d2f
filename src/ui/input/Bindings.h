#pragma once

#include "cogwick/game/Input.h"
#include "ui/input/Button.h"

#include <optional>

namespace cogwick {

/// What the player can bind: the simulation's actions, in their order, and then rewind and restart.
enum class Control : std::uint8_t {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Run,
    Dash,
    Fire,
    Grab,
    Rewind,
    Restart
};

inline constexpr std::array<std::string_view, 11> controlNames{
    "left", "right", "up", "down", "jump", "run", "dash", "fire", "grab", "rewind", "restart"};

/// Which buttons work which control. Every control has one or more on the keyboard and on a
/// gamepad, and no button works two.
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
    Button firstFor(Control control, Device device) const;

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

} // namespace cogwick

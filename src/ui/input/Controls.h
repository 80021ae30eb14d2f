#pragma once

#include "ui/input/ToolKeys.h"
#include "ui/input/TouchPad.h"

#include "ui/save/Settings.h"
#include <map>
#include <set>

namespace cogwick {

enum class MenuCommand : std::uint8_t { Left, Right, Up, Down, Confirm, Back };

/// Turns the keyboard, every gamepad and a touch screen into the player's actions, or into a menu's
/// commands.
class Controls {
public:
    /// What one event amounts to, apart from actions.
    struct Heard {
        std::optional<Button> pressed{};
        std::optional<MenuCommand> command{};
    };

    /// They must outlive this, and may change meanwhile.
    explicit Controls(const Settings& settings) : _settings(settings) {}

    InputSource& source() { return _latch; }
    bool isRewinding() const { return !_inMenu && isHeld(Control::Rewind); }
    /// The one used last, whose buttons signs and hints should name.
    Device device() const { return _device; }
    /// That of the gamepad used last.
    PadStyle padStyle() const { return _padStyle; }
    /// What to press on device(), for one of controlNames or toolKeyNames.
    std::string prompt(std::string_view name) const;
    const TouchPad& touchPad() const { return _touchPad; }

    /// `screen` is the window, in screen units.
    Heard handle(const SDL_Event& event, const RectF& screen);
    /// Repeats a direction that is held on a gamepad, as the desktop does for keys.
    std::optional<MenuCommand> advance(float seconds);
    /// A grab that was toggled on lapses once the hero's hands have been empty for a moment.
    void noteHands(bool areFull, float seconds);
    /// In a menu no action is held, and what is pressed there never becomes a jump or a shot.
    void setInMenu(bool inMenu);

private:
    /// Which gamepad, and which of its buttons.
    using Source = std::pair<SDL_JoystickID, Button>;
    static constexpr SDL_JoystickID keyboard = -1;

    Heard setButton(Source source, bool down);
    void use(Device device, SDL_JoystickID which);
    Heard moveAxis(const SDL_ControllerAxisEvent& event);
    std::optional<MenuCommand> commandOf(Button button) const;
    std::optional<MenuCommand> padDirection() const;
    bool isHeld(Control control) const;
    bool isActive(Control control) const;
    void updateLatch();

    const Settings& _settings;
    InputLatch _latch;
    std::set<Source> _down;
    std::set<Source> _spentInMenu;
    std::map<SDL_JoystickID, Vec2> _sticks;
    TouchPad _touchPad;
    Device _device = Device::Keyboard;
    PadStyle _padStyle = PadStyle::Xbox;
    bool _inMenu = false;
    bool _wasGrabHeld = false;
    bool _isGrabToggledOn = false;
    float _emptyHanded = 0; ///< s
    std::optional<MenuCommand> _repeating;
    float _untilRepeat = 0;
};

} // namespace cogwick

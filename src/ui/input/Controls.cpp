#include "ui/input/Controls.h"

#include "ui/input/Prompts.h"
#include "ui/input/Stick.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace cogwick {
namespace {

constexpr float firstRepeat = 0.4F; // s
constexpr float laterRepeat = 0.1F; // s
constexpr float menuTilt = 0.6F;

/// For Left, Right, Up and Down, which Control and MenuCommand both begin with.
constexpr std::array<SDL_Keycode, 4> arrowKeys{SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN};
constexpr std::array<int, 4> padArrows{
    SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN};

} // namespace

std::string Controls::prompt(std::string_view name) const {
    return promptFor(name, _settings.bindings, _device, _padStyle);
}

void Controls::use(Device device, SDL_JoystickID which) {
    _device = device;
    _padStyle = device == Device::Gamepad ? styleOfPad(which) : _padStyle;
}

Controls::Heard Controls::handle(const SDL_Event& event, const RectF& screen) {
    Heard heard;
    if (event.type == SDL_KEYDOWN && event.key.repeat != 0) {
        const std::optional<MenuCommand> command =
            commandOf(Button::key(event.key.keysym.scancode));
        heard.command = command < MenuCommand::Confirm ? command : std::nullopt;
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        heard = setButton({keyboard, Button::key(event.key.keysym.scancode)},
                          event.type == SDL_KEYDOWN);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        heard = setButton({event.cbutton.which, {Device::Gamepad, event.cbutton.button}},
                          event.type == SDL_CONTROLLERBUTTONDOWN);
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        heard = moveAxis(event.caxis);
    } else if (event.type == SDL_FINGERDOWN || event.type == SDL_FINGERMOTION ||
               event.type == SDL_FINGERUP) {
        _device = Device::Touch;
        if (!_inMenu || event.type == SDL_FINGERUP) {
            _touchPad.handle(event.tfinger, screen);
        }
    } else if (event.type == SDL_CONTROLLERDEVICEADDED) {
        _padStyle = styleOfPad(SDL_JoystickGetDeviceInstanceID(event.cdevice.which));
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        std::erase_if(_down,
                      [&](const Source& source) { return source.first == event.cdevice.which; });
        _sticks.erase(event.cdevice.which);
        _device = Device::Keyboard;
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        _down.clear(); // Their releases may go unheard.
        _sticks.clear();
        _touchPad.releaseAll();
        _latch.clear();
    }
    if (const std::optional<MenuCommand> direction = padDirection();
        direction != std::exchange(_repeating, direction) && direction) {
        heard.command = direction;
        _untilRepeat = firstRepeat;
    }
    updateLatch();
    return heard;
}

Controls::Heard Controls::setButton(Source source, bool down) {
    if (!down) {
        _down.erase(source);
        return {};
    }
    if (!_down.insert(source).second) {
        return {};
    }
    use(source.second.device, source.first);
    const std::optional<Control> control = _settings.bindings.controlOf(source.second);
    // Grab may be held before going back, so as not to fall off a rope.
    const bool carriesOver =
        control == Control::Run || (control == Control::Grab && !commandOf(source.second));
    if (_inMenu && control >= Control::Jump && !carriesOver) {
        _spentInMenu.insert(source);
    } else {
        _spentInMenu.erase(source);
    }
    return {source.second, commandOf(source.second)};
}

Controls::Heard Controls::moveAxis(const SDL_ControllerAxisEvent& event) {
    const float value = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ||
        event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const Source trigger{event.which,
                             {Device::Gamepad, event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                                   ? Button::leftTrigger
                                                   : Button::rightTrigger}};
        return setButton(trigger, value > (_down.contains(trigger) ? 0.2F : 0.3F)); // No chatter.
    }
    Vec2& stick = _sticks[event.which];
    stick.x = event.axis == SDL_CONTROLLER_AXIS_LEFTX ? value : stick.x;
    stick.y = event.axis == SDL_CONTROLLER_AXIS_LEFTY ? -value : stick.y;
    if (length(stick) > _settings.deadZone) {
        use(Device::Gamepad, event.which);
    }
    return {};
}

// Menus keep their own keys whatever is bound, so that no binding can lock the player out.
std::optional<MenuCommand> Controls::commandOf(Button button) const {
    const int code = button.device == Device::Gamepad ? button.code : button.letter();
    if (button.device == Device::Gamepad) {
        if (code == SDL_CONTROLLER_BUTTON_A || code == SDL_CONTROLLER_BUTTON_START) {
            return MenuCommand::Confirm;
        }
        return code == SDL_CONTROLLER_BUTTON_B ? std::optional(MenuCommand::Back) : std::nullopt;
    }
    if (code == SDLK_RETURN || code == SDLK_KP_ENTER || code == SDLK_SPACE) {
        return MenuCommand::Confirm;
    }
    if (code == SDLK_ESCAPE) {
        return MenuCommand::Back;
    }
    for (std::size_t way = 0; way < arrowKeys.size(); ++way) {
        if (arrowKeys.at(way) == code) {
            return static_cast<MenuCommand>(way);
        }
    }
    const std::optional<Control> control = _settings.bindings.controlOf(button);
    return control && control <= Control::Down ? std::optional(static_cast<MenuCommand>(*control))
                                               : std::nullopt;
}

std::optional<MenuCommand> Controls::padDirection() const {
    for (const std::size_t direction : {2U, 3U, 0U, 1U}) {
        const Button arrow{Device::Gamepad, padArrows.at(direction)};
        if (std::ranges::count(_down, arrow, &Source::second) > 0 ||
            std::ranges::any_of(_sticks, [&](const auto& stick) {
                return pointsToward(stick.second, static_cast<Control>(direction),
                                    std::max(menuTilt, _settings.deadZone));
            })) {
            return static_cast<MenuCommand>(direction);
        }
    }
    return std::nullopt;
}

std::optional<MenuCommand> Controls::advance(float seconds) {
    _untilRepeat -= seconds;
    if (_untilRepeat > 0) {
        return std::nullopt;
    }
    _untilRepeat = laterRepeat;
    return _repeating;
}

bool Controls::isHeld(Control control) const {
    return _touchPad.isHeld(control) ||
           std::ranges::any_of(_down,
                               [&](const Source& source) {
                                   return _settings.bindings.controlOf(source.second) == control &&
                                          !_spentInMenu.contains(source);
                               }) ||
           (control <= Control::Down && std::ranges::any_of(_sticks, [&](const auto& stick) {
                return pointsToward(stick.second, control, _settings.deadZone);
            }));
}

void Controls::setInMenu(bool inMenu) {
    if (std::exchange(_inMenu, inMenu) != inMenu) {
        _latch.clear();
        updateLatch();
        _latch.inputFor(0); // What was held all along is not pressed anew.
        // A stick still tilted from play must not wander to "Restart level" or "Quit".
        _untilRepeat = std::numeric_limits<float>::infinity();
    }
}

void Controls::noteHands(bool areFull, float seconds) {
    constexpr float patience = 0.3F; // s, for a press that came just before the rope did
    _emptyHanded = areFull || _wasGrabHeld ? 0 : _emptyHanded + seconds;
    if (_isGrabToggledOn && _emptyHanded > patience) {
        _isGrabToggledOn = false;
        updateLatch();
    }
}

bool Controls::isActive(Control control) const {
    if (control == Control::Run && _settings.alwaysRun) { // Then its key is for walking.
        return _device == Device::Touch || !isHeld(control);
    }
    return control == Control::Grab && _settings.toggleGrab ? _isGrabToggledOn : isHeld(control);
}

void Controls::updateLatch() {
    if (const bool isGrabHeld = isHeld(Control::Grab);
        !std::exchange(_wasGrabHeld, isGrabHeld) && isGrabHeld && !_inMenu) {
        _isGrabToggledOn = !_isGrabToggledOn;
        _emptyHanded = 0;
    }
    for (std::size_t i = 0; i < actionNames.size(); ++i) {
        if (!_inMenu && isActive(static_cast<Control>(i))) {
            _latch.press(static_cast<Action>(i));
        } else {
            _latch.release(static_cast<Action>(i));
        }
    }
}

} // namespace cogwick

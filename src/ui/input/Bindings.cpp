#include "ui/input/Bindings.h"

#include <algorithm>
#include <set>

namespace cogwick {
namespace {

/// What to offer a control that has lost its last button, the most natural first: its key in the
/// other layout, then those of `before`, then any.
std::vector<Button> standInsFor(Control control, Device device, const Bindings& before) {
    std::vector<Button> buttons = Bindings::wasd().buttonsFor(control, device);
    if (control ==
        Control::Restart) { // It ends a run, so it must be nothing that is pressed by habit.
        buttons.push_back(device == Device::Keyboard
                              ? Button::key(SDL_SCANCODE_DELETE)
                              : Button::pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK));
    }
    for (const Bindings::Entry& entry : before.entries()) {
        if (entry.button.device == device) {
            buttons.push_back(entry.button);
        }
    }
    if (device == Device::Keyboard) {
        for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_Z; ++place) {
            buttons.push_back({Device::Keyboard, place});
        }
    } else {
        buttons.insert(buttons.end(),
                       {Button::pad(SDL_CONTROLLER_BUTTON_Y), Button::pad(Button::leftTrigger),
                        Button::pad(SDL_CONTROLLER_BUTTON_LEFTSTICK),
                        Button::pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK),
                        Button::pad(SDL_CONTROLLER_BUTTON_BACK)});
    }
    return buttons;
}

} // namespace

Bindings Bindings::arrows() {
    using enum Control;
    return from({{Left, Button::key(SDL_SCANCODE_LEFT)},
                 {Right, Button::key(SDL_SCANCODE_RIGHT)},
                 {Up, Button::key(SDL_SCANCODE_UP)},
                 {Down, Button::key(SDL_SCANCODE_DOWN)},
                 {Jump, Button::key(SDL_SCANCODE_SPACE)},
                 {Run, Button::key(SDL_SCANCODE_Z)},
                 {Run, Button::key(SDL_SCANCODE_LSHIFT)},
                 {Run, Button::key(SDL_SCANCODE_RSHIFT)},
                 {Dash, Button::key(SDL_SCANCODE_D)},
                 {Fire, Button::key(SDL_SCANCODE_F)},
                 {Grab, Button::key(SDL_SCANCODE_S)},
                 {Rewind, Button::key(SDL_SCANCODE_BACKSPACE)},
                 {Restart, Button::key(SDL_SCANCODE_R)},
                 {Left, Button::pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT)},
                 {Right, Button::pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)},
                 {Up, Button::pad(SDL_CONTROLLER_BUTTON_DPAD_UP)},
                 {Down, Button::pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN)},
                 {Jump, Button::pad(SDL_CONTROLLER_BUTTON_A)},
                 {Run, Button::pad(Button::rightTrigger)},
                 {Run, Button::pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)},
                 {Dash, Button::pad(SDL_CONTROLLER_BUTTON_X)},
                 {Fire, Button::pad(SDL_CONTROLLER_BUTTON_B)},
                 {Grab, Button::pad(SDL_CONTROLLER_BUTTON_Y)},
                 {Rewind, Button::pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)},
                 {Restart, Button::pad(SDL_CONTROLLER_BUTTON_BACK)}})
        .value();
}

Bindings Bindings::wasd() {
    using enum Control;
    Bindings bindings = arrows();
    for (const auto& [control, code] :
         {std::pair(Dash, SDL_SCANCODE_K), std::pair(Fire, SDL_SCANCODE_J),
          std::pair(Grab, SDL_SCANCODE_L), std::pair(Run, SDL_SCANCODE_LSHIFT),
          std::pair(Up, SDL_SCANCODE_W), std::pair(Left, SDL_SCANCODE_A),
          std::pair(Down, SDL_SCANCODE_S), std::pair(Right, SDL_SCANCODE_D)}) {
        bindings.bind(control, Button::key(code));
    }
    return bindings;
}

std::optional<Bindings> Bindings::from(std::vector<Entry> entries) {
    std::set<Button> buttons;
    std::set<std::pair<Control, Device>> served;
    for (const Entry& entry : entries) {
        if (!buttons.insert(entry.button).second || entry.button.isReserved()) {
            return std::nullopt;
        }
        served.emplace(entry.control, entry.button.device);
    }
    // In one order, so that equal bindings compare equal.
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) {
        return std::pair(entry.button.device, entry.control);
    });
    Bindings bindings;
    bindings._entries = std::move(entries);
    return served.size() == 2 * controlNames.size() ? std::optional(bindings) : std::nullopt;
}

std::optional<Control> Bindings::controlOf(Button button) const {
    const auto found = std::ranges::find(_entries, button, &Entry::button);
    return found != _entries.end() ? std::optional(found->control) : std::nullopt;
}

std::vector<Button> Bindings::buttonsFor(Control control, Device device) const {
    std::vector<Button> buttons;
    for (const Entry& entry : _entries) {
        if (entry.control == control && entry.button.device == device) {
            buttons.push_back(entry.button);
        }
    }
    return buttons;
}

Button Bindings::firstFor(Control control, Device device) const {
    return std::ranges::find_if(_entries,
                                [&](const Entry& entry) {
                                    return entry.control == control &&
                                           entry.button.device == device;
                                })
        ->button;
}

std::optional<Control> Bindings::bind(Control control, Button button) {
    const std::optional<Control> other =
        controlOf(button) == control ? std::nullopt : controlOf(button);
    std::vector<Entry> entries = _entries;
    std::erase_if(entries, [&](const Entry& entry) {
        return entry.button == button ||
               (entry.control == control && entry.button.device == button.device);
    });
    entries.push_back({control, button});
    if (other && buttonsFor(*other, button.device).size() == 1) {
        entries.push_back({*other, firstFor(control, button.device)});
    }
    *this = from(entries).value();
    return other;
}

bool Bindings::assign(const std::vector<Entry>& wanted) {
    Bindings result = *this;
    for (const Entry& entry : wanted) {
        std::erase_if(result._entries, [&](const Entry& old) {
            return old.button == entry.button ||
                   (old.control == entry.control && old.button.device == entry.button.device);
        });
    }
    result._entries.insert(result._entries.end(), wanted.begin(), wanted.end());

    const auto isFree = [&](Button button) {
        return !result.controlOf(button) && !button.isReserved();
    };
    for (const auto& [control, button] : _entries) {
        if (result.buttonsFor(control, button.device).empty()) {
            const std::vector<Button> standIns = standInsFor(control, button.device, *this);
            const auto standIn = std::ranges::find_if(standIns, isFree);
            if (standIn == standIns.end()) {
                return false;
            }
            result._entries.push_back({control, *standIn});
        }
    }
    *this = from(result._entries).value();
    return true;
}

void Bindings::adopt(const Bindings& other, Device device) {
    const auto isOnDevice = [&](const Entry& entry) { return entry.button.device == device; };
    std::erase_if(_entries, isOnDevice);
    std::ranges::copy_if(other._entries, std::back_inserter(_entries), isOnDevice);
    *this = from(_entries).value();
}

} // namespace cogwick

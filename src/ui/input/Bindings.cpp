#include "ui/input/Bindings.h"

#include "core/PlainText.h"

#include <algorithm>
#include <set>

namespace cogwick {
namespace {

constexpr Button key(SDL_Keycode code) {
    return {Device::Keyboard, code};
}
constexpr Button pad(int code) {
    return {Device::Gamepad, code};
}

constexpr auto shortLabels = std::to_array<std::pair<Button, std::string_view>>({
    {key(SDLK_LEFT), "←"},
    {key(SDLK_RIGHT), "→"},
    {key(SDLK_UP), "↑"},
    {key(SDLK_DOWN), "↓"},
    {key(SDLK_LSHIFT), "Shift"},
    {pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT), "←"},
    {pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), "→"},
    {pad(SDL_CONTROLLER_BUTTON_DPAD_UP), "↑"},
    {pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN), "↓"},
    {pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), "LB"},
    {pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), "RB"},
    {pad(SDL_CONTROLLER_BUTTON_LEFTSTICK), "L3"},
    {pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK), "R3"},
    {pad(Button::leftTrigger), "LT"},
    {pad(Button::rightTrigger), "RT"},
});

constexpr auto reserved = std::to_array<std::pair<Button, std::string_view>>({
    {key(SDLK_ESCAPE), Button::forTheMenu},
    {key(SDLK_RETURN), Button::forTheMenu},
    {key(SDLK_KP_ENTER), Button::forTheMenu},
    {pad(SDL_CONTROLLER_BUTTON_START), Button::forTheMenu},
    {key(SDLK_c), "the colliders"},
    {key(SDLK_F1), "the inspector"},
    {key(SDLK_p), "pausing time"},
    {key(SDLK_PERIOD), "stepping"},
    {key(SDLK_COMMA), "stepping"},
    {key(SDLK_LEFTBRACKET), "slowing time"},
    {key(SDLK_RIGHTBRACKET), "speeding time"},
    {key(SDLK_m), "the free camera"},
    {key(SDLK_e), "the editor"},
});

std::string_view lookUp(std::span<const std::pair<Button, std::string_view>> table, Button button) {
    const auto found =
        std::ranges::find(table, button, &std::pair<Button, std::string_view>::first);
    return found != table.end() ? found->second : "";
}

/// What to offer a control that has lost its last button, the most natural first: its key in the
/// other layout, then those of `before`, then any.
std::vector<Button> standInsFor(Control control, Device device, const Bindings& before) {
    std::vector<Button> buttons = Bindings::wasd().buttonsFor(control, device);
    for (const Bindings::Entry& entry : before.entries()) {
        if (entry.button.device == device) {
            buttons.push_back(entry.button);
        }
    }
    if (device == Device::Keyboard) {
        for (SDL_Keycode letter = SDLK_a; letter <= SDLK_z; ++letter) {
            buttons.push_back(key(letter));
        }
    } else {
        buttons.insert(buttons.end(),
                       {pad(SDL_CONTROLLER_BUTTON_Y), pad(Button::leftTrigger),
                        pad(SDL_CONTROLLER_BUTTON_LEFTSTICK), pad(SDL_CONTROLLER_BUTTON_RIGHTSTICK),
                        pad(SDL_CONTROLLER_BUTTON_BACK)});
    }
    return buttons;
}

} // namespace

std::string Button::name() const {
    if (device == Device::Keyboard) {
        return SDL_GetKeyName(code);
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
        const SDL_Keycode code = SDL_GetKeyFromName(name.c_str());
        return code != SDLK_UNKNOWN ? std::optional(key(code)) : std::nullopt;
    }
    for (const Button trigger : {pad(leftTrigger), pad(rightTrigger)}) {
        if (sameWord(name, trigger.name())) {
            return trigger;
        }
    }
    const SDL_GameControllerButton code = SDL_GameControllerGetButtonFromString(name.c_str());
    return code != SDL_CONTROLLER_BUTTON_INVALID ? std::optional(pad(code)) : std::nullopt;
}

std::string Button::label() const {
    const std::string_view known = lookUp(shortLabels, *this);
    return known.empty() ? capitalised(name()) : std::string(known);
}

std::string_view Button::reservedFor() const {
    return lookUp(reserved, *this);
}

SDL_Keycode keyOf(const SDL_KeyboardEvent& event) {
    constexpr SDL_Keycode lastLatin = 0x24F;
    const SDL_Keysym& sym = event.keysym;
    // Many layouts have the keys for time only under Shift or AltGr, so their places count too.
    constexpr std::array<std::pair<SDL_Scancode, SDL_Keycode>, 4> timeKeys{
        {{SDL_SCANCODE_COMMA, SDLK_COMMA},
         {SDL_SCANCODE_PERIOD, SDLK_PERIOD},
         {SDL_SCANCODE_LEFTBRACKET, SDLK_LEFTBRACKET},
         {SDL_SCANCODE_RIGHTBRACKET, SDLK_RIGHTBRACKET}}};
    for (const auto& [place, key] : timeKeys) {
        if (sym.scancode == place && (sym.sym < SDLK_a || sym.sym > SDLK_z)) {
            return key;
        }
    }
    const bool inLetterRows = sym.scancode >= SDL_SCANCODE_A && sym.scancode <= SDL_SCANCODE_Z;
    return inLetterRows && sym.sym > lastLatin ? SDLK_a + (sym.scancode - SDL_SCANCODE_A) : sym.sym;
}

Bindings Bindings::arrows() {
    using enum Control;
    return from({{Left, key(SDLK_LEFT)},
                 {Right, key(SDLK_RIGHT)},
                 {Up, key(SDLK_UP)},
                 {Down, key(SDLK_DOWN)},
                 {Jump, key(SDLK_SPACE)},
                 {Run, key(SDLK_z)},
                 {Run, key(SDLK_LSHIFT)},
                 {Run, key(SDLK_RSHIFT)},
                 {Dash, key(SDLK_d)},
                 {Fire, key(SDLK_f)},
                 {Rewind, key(SDLK_BACKSPACE)},
                 {Left, pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT)},
                 {Right, pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)},
                 {Up, pad(SDL_CONTROLLER_BUTTON_DPAD_UP)},
                 {Down, pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN)},
                 {Jump, pad(SDL_CONTROLLER_BUTTON_A)},
                 {Run, pad(Button::rightTrigger)},
                 {Run, pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)},
                 {Dash, pad(SDL_CONTROLLER_BUTTON_X)},
                 {Fire, pad(SDL_CONTROLLER_BUTTON_B)},
                 {Rewind, pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)}})
        .value();
}

Bindings Bindings::wasd() {
    using enum Control;
    Bindings bindings = arrows();
    for (const auto& [control, code] :
         {std::pair(Dash, SDLK_k), std::pair(Fire, SDLK_j), std::pair(Run, SDLK_LSHIFT),
          std::pair(Up, SDLK_w), std::pair(Left, SDLK_a), std::pair(Down, SDLK_s),
          std::pair(Right, SDLK_d)}) {
        bindings.bind(control, key(code));
    }
    return bindings;
}

std::optional<Bindings> Bindings::from(std::vector<Entry> entries) {
    std::set<Button> buttons;
    std::set<std::pair<Control, Device>> served;
    for (const Entry& entry : entries) {
        if (!buttons.insert(entry.button).second || !entry.button.reservedFor().empty()) {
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

std::string Bindings::label(std::string_view control, Device device) const {
    const auto index = std::ranges::find(controlNames, control) - controlNames.begin();
    return std::ranges::find_if(_entries,
                                [&](const Entry& entry) {
                                    return entry.control == static_cast<Control>(index) &&
                                           entry.button.device == device;
                                })
        ->button.label();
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
        entries.push_back({*other, buttonsFor(control, button.device).front()});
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
        return !result.controlOf(button) && button.reservedFor().empty();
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

std::string defaultKeyLabel(std::string_view control) {
    static const Bindings usual = Bindings::arrows();
    return usual.label(control, Device::Keyboard);
}

} // namespace cogwick

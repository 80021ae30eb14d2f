#include "ui/input/Prompts.h"

#include "core/ByName.h"
#include "ui/input/ToolKeys.h"
#include "ui/input/TouchPad.h"

#include <algorithm>

namespace cogwick {

std::string promptFor(std::string_view name, const Bindings& bindings, Device device,
                      PadStyle style) {
    if (std::ranges::count(controlNames, name) > 0) {
        const auto control = byName<Control>(controlNames, name);
        return device == Device::Touch ? std::string(TouchPad::labelOf(control))
                                       : bindings.firstFor(control, device).label(style);
    }
    const auto tool = byName<ToolKey>(toolKeyNames, name);
    if (tool == ToolKey::Colliders && device != Device::Keyboard) { // The pause menu offers them.
        return device == Device::Touch ? "II"
                                       : Button::pad(SDL_CONTROLLER_BUTTON_START).label(style);
    }
    const std::optional<Button> key = keyFor(tool, bindings);
    return key ? key->label() : "no key";
}

std::string defaultKeyLabel(std::string_view name) {
    static const Bindings usual = Bindings::arrows();
    return promptFor(name, usual, Device::Keyboard);
}

} // namespace cogwick

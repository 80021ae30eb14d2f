#include "platform/Gamepads.h"

namespace cogwick {

PadStyle styleOfPad(SDL_JoystickID which) {
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(which);
    if (pad == nullptr) {
        return PadStyle::Xbox;
    }
    // A browser gives no type or maker, but has the maker's USB number in the name.
    const char* known = SDL_JoystickName(SDL_GameControllerGetJoystick(pad));
    const std::string_view name = known != nullptr ? known : "";
    const auto isMadeBy = [&](Uint16 maker) {
        return SDL_GameControllerGetVendor(pad) == maker ||
               name.find(fmt::format("Vendor: {:04x}", maker)) != std::string_view::npos ||
               name.starts_with(fmt::format("{:04x}-", maker));
    };
    constexpr Uint16 sony = 0x054C;
    constexpr Uint16 nintendo = 0x057E;
    const SDL_GameControllerType type = SDL_GameControllerGetType(pad);
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5 || isMadeBy(sony)) {
        return PadStyle::PlayStation;
    }
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO || isMadeBy(nintendo)
               ? PadStyle::Nintendo
               : PadStyle::Xbox;
}

Gamepads::Gamepads() {
    // So that "A" is the bottom button, even where a Nintendo pad has a B.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    _subsystem.emplace(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
            _open[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad))].reset(pad);
        }
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        _open.erase(event.cdevice.which);
    }
}

} // namespace cogwick

#pragma once

#include "platform/Sdl.h"

#include <map>

namespace cogwick {

/// Opens every gamepad as it is plugged in, since SDL reports only on those that are open.
class Gamepads {
public:
    /// SDL announces those that were there from the start in the same way.
    void handle(const SDL_Event& event) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) {
                _open[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad))].reset(pad);
            }
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            _open.erase(event.cdevice.which);
        }
    }

private:
    Subsystem _subsystem{SDL_INIT_GAMECONTROLLER};
    std::map<SDL_JoystickID, SdlPtr<SDL_GameController>> _open;
};

} // namespace cogwick

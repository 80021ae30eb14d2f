#pragma once

#include "platform/Sdl.h"

#include <map>
#include <optional>

namespace cogwick {

/// What is printed on a gamepad's buttons.
enum class PadStyle : std::uint8_t { Xbox, PlayStation, Nintendo };

/// For one that is open.
PadStyle styleOfPad(SDL_JoystickID which);

/// Opens every gamepad as it is plugged in, since SDL reports only on those that are open.
class Gamepads {
public:
    Gamepads();

    /// SDL announces those that were there from the start in the same way.
    void handle(const SDL_Event& event);

private:
    std::optional<Subsystem> _subsystem;
    std::map<SDL_JoystickID, SdlPtr<SDL_GameController>> _open;
};

} // namespace cogwick

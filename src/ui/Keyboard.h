#pragma once

#include "ui/input/Bindings.h"

#include <SDL_events.h>

#include <set>

namespace cogwick {

/// Turns key events into the player's actions.
class Keyboard {
public:
    InputSource& source() { return _latch; }

    void handle(const SDL_KeyboardEvent& event);
    /// For when key releases may go unheard, as when the window loses the focus.
    void releaseAll();
    /// Drops presses that no step has used. What is still held stays held.
    void forgetPresses() { _latch.inputFor(0); }

private:
    InputLatch _latch;
    std::set<SDL_Keycode> _down;
};

} // namespace cogwick

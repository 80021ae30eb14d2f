#pragma once

#include "platform/Window.h"
#include "ui/Shell.h"

namespace cogwick {

/// The window, and a shell in it that has the tools. It must be held by a shared_ptr, since in a
/// browser its frames go on after the command has returned.
class GameWindow : public std::enable_shared_from_this<GameWindow> {
public:
    /// `subject` follows the game's name in the title. Throws if there is no display.
    GameWindow(const Game& game, const std::string& subject, bool inspectorOpen = false);

    Shell& shell() { return _shell; }
    /// Until the shell quits. For `catchUp`, see FrameClock.
    void run(bool catchUp = false);

private:
    Window _window;
    Shell _shell;
};

} // namespace cogwick

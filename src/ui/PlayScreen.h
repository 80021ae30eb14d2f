#pragma once

#include "platform/Window.h"
#include "ui/FrameClock.h"
#include "ui/Keyboard.h"
#include "ui/Menu.h"
#include "ui/Tool.h"

namespace cogwick {

/// A session in a window, with its keys, its pause menu and its results.
class PlayScreen {
public:
    /// For `catchUp`, see FrameClock.
    PlayScreen(Window& window, SessionDef def, Tool& tool, bool catchUp);

    Session& session() { return *_session; }
    /// Until the player quits or the script ends.
    void run();

private:
    void start();
    void handleEvents();
    void handle(const SDL_Event& event);
    void keyPressed(SDL_Keycode key);
    void timeKeyPressed(SDL_Keycode key);
    void handleMouse(const SDL_Event& event);
    void advance();
    void render();
    void openMenu();
    void autosave();
    bool showsResults();

    Window& _window;
    SessionDef _def;
    Tool& _tool;
    FrameClock _clock;
    Keyboard _keyboard;
    std::unique_ptr<Session> _session;
    std::optional<Menu> _menu;
    Vec2 _pointer; ///< From (0, 0) at the lower left to (1, 1).
    std::chrono::nanoseconds _sinceSave{};
    std::chrono::nanoseconds _sinceGoal{};
    bool _goingBack = false;
    bool _restartWanted = false; ///< The session can't be replaced while its tick is stopped.
    bool _open = true;
};

} // namespace cogwick

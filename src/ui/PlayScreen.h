#pragma once

#include "cogwick/replay/InputScript.h"
#include "platform/Window.h"
#include "replay/RunLimit.h"
#include "ui/GameView.h"
#include "ui/Keyboard.h"
#include "ui/Menu.h"

namespace cogwick {

/// A level in a window, with its pause menu and its results.
class PlayScreen {
public:
    /// With a script, that plays in place of the keyboard and the screen closes when it ends.
    PlayScreen(Window& window, std::shared_ptr<const Level> level,
               std::optional<InputScript> script, bool showColliders);

    void handle(const SDL_Event& event);
    void advance(std::chrono::nanoseconds elapsed);
    void render();

    bool isOpen() const { return _open; }
    const PlatformerGameScene& scene() const { return _attempt->scene; }

private:
    /// What restarting the level replaces.
    struct Attempt {
        explicit Attempt(std::shared_ptr<const Level> level) : scene(std::move(level)) {}

        PlatformerGameScene scene;
        GameView view{scene};
        std::optional<RunLimit> scriptEnd;
        float secondsAtGoal = 0;
    };

    void start(bool showColliders);
    void keyPressed(SDL_Keycode key);
    void pointerAt(int x, int y, bool clicked);
    void openMenu();
    void toggleColliders();

    Window& _window;
    std::shared_ptr<const Level> _level;
    std::optional<InputScript> _script;
    Keyboard _keyboard;
    std::unique_ptr<Attempt> _attempt;
    std::optional<Menu> _menu;
    bool _open = true;
};

} // namespace cogwick

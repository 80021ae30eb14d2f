#pragma once

#include "platform/Picture.h"
#include "support/Playground.h"
#include "support/Process.h"
#include "ui/screens/PlayScreen.h"
#include "ui/widgets/Menu.h"

#include <deque>

namespace cogwick {

/// As a US keyboard would send it.
SDL_Event keyEvent(SDL_Keycode code, bool down = true);

/// The whole game, drawn to a picture, with a hand on its keys and its clock.
class Arcade : public Display {
public:
    explicit Arcade(const std::string& home, PixelSize size = {256, 144});
    explicit Arcade(const Game& game, PixelSize size = {256, 144});

    Renderer& renderer() override { return picture.renderer(); }
    void present() override { ++framesDrawn; }
    /// Ours first, and then SDL's, which is where a virtual gamepad's arrive.
    std::optional<SDL_Event> nextEvent() override;
    float density() const override { return screenDensity; }
    void setMode(const DisplayMode& wanted) override { mode = wanted; }

    Shell& shell() { return *_shell; }
    /// These throw if something else is showing.
    PlayScreen& play();
    Menu& menu();
    PlatformerGameScene& scene() { return play().session().scene(); }

    void send(const SDL_Event& event);
    void key(SDL_Keycode code, bool down);
    void tap(SDL_Keycode code);
    /// In screen units from the middle.
    void click(Vec2 point);
    /// A file or a text, on the window. It waits for any curtain.
    void drop(const std::string& dropped);
    void wait(std::chrono::milliseconds time);
    /// Moves to the item of the open menu with the arrow keys. Throws if there is none.
    void select(std::string_view label);
    /// And presses Enter, and waits for any curtain.
    void choose(std::string_view label);
    /// Lets the level's route play, until the results show.
    void finishLevel();

    Picture picture;
    DisplayMode mode;
    float screenDensity = 1;
    int framesDrawn = 0;

private:
    std::deque<SDL_Event> _events;
    std::optional<Shell> _shell;
};

} // namespace cogwick

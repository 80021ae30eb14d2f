#pragma once

#include "platform/Renderer.h"
#include "share/Pack.h"
#include "ui/input/Controls.h"

#include <chrono>

namespace cogwick {

/// What fills the window: a level being played, the title's demo, the ending.
class Screen {
public:
    virtual ~Screen() = default;

    /// Sees every event first, even under a dialog. True if nothing else should see it.
    virtual bool intercept(const SDL_Event& /*event*/) { return false; }
    /// Sees the events that come while no dialog is open.
    virtual void handle(const SDL_Event& /*event*/, const Controls::Heard& /*heard*/) {}
    /// A file or a text that was dropped on the window. False if it has no use for it. Throws
    /// FileError.
    virtual bool takeDrop(const std::string& /*dropped*/) { return false; }
    /// One was dropped, and has been installed.
    virtual void packArrived(const std::shared_ptr<const Pack>& /*pack*/) {}
    virtual void advance(std::chrono::nanoseconds elapsed) = 0;
    virtual void render(Renderer& renderer) = 0;
    /// Whether nothing in it moves until the player does something, so that it needn't be drawn.
    virtual bool isStill() const { return false; }
    /// Comes before it is replaced or the game ends.
    virtual void leave() {}
};

/// Something over the screen that takes the player's input, such as a menu. Only the last one
/// opened is shown. Its points and lists are in the screen units of view/Style.h.
class Dialog {
public:
    virtual ~Dialog() = default;

    /// Sees each event before it becomes a button. True if nothing else should see it.
    virtual bool intercept(const SDL_Event& /*event*/) { return false; }
    /// True if it wants the button itself, and not the command that it stands for.
    virtual bool pressed(Button /*button*/) { return false; }
    virtual void command(MenuCommand command) = 0;
    virtual void pointAt(Vec2 point, const RectF& screen, bool clicked) = 0;
    virtual void draw(DrawList& list, Renderer& renderer) = 0;
};

} // namespace cogwick

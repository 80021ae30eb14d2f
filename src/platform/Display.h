#pragma once

#include "platform/Renderer.h"

#include <chrono>
#include <optional>

namespace cogwick {

struct DisplayMode {
    bool fullScreen = false;
    bool vsync = true;
    int frameCap = 0; ///< Frames a second. Zero means the monitor's rate.

    bool operator==(const DisplayMode&) const = default;
};

/// Where the mouse is, if the event is a movement or a press.
inline std::optional<SDL_Point> pointerOf(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) {
        return SDL_Point{event.motion.x, event.motion.y};
    }
    return event.type == SDL_MOUSEBUTTONDOWN
               ? std::optional(SDL_Point{event.button.x, event.button.y})
               : std::nullopt;
}

/// While it is on, an input method may swallow the game's keys.
inline void setTextInput(bool wanted) {
    if (SDL_WasInit(SDL_INIT_VIDEO) != 0 && wanted != (SDL_IsTextInputActive() == SDL_TRUE)) {
        if (wanted) {
            SDL_StartTextInput();
        } else {
            SDL_StopTextInput();
        }
    }
}

/// Where the game is shown and its events come from: a Window, or a picture in a test.
class Display {
public:
    virtual ~Display() = default;

    virtual Renderer& renderer() = 0;
    /// Shows what was drawn.
    virtual void present() = 0;
    /// The next waiting event, with any mouse position in the renderer's pixels.
    virtual std::optional<SDL_Event> nextEvent() = 0;
    /// The renderer's pixels for each pixel of an ordinary screen: more than 1 at a high DPI.
    virtual float density() const = 0;
    virtual void setMode(const DisplayMode& mode) = 0;
};

} // namespace cogwick

#pragma once

#include "platform/Renderer.h"

#include <chrono>
#include <optional>

namespace cogwick {

/// The game's resizable window.
class Window {
public:
    /// Throws if there is no display.
    explicit Window(const std::string& title);

    Renderer& renderer() { return _renderer; }
    /// Shows what was drawn. Where VSync doesn't pace the frames, this does.
    void present();
    /// The next waiting event, with any mouse position in the renderer's pixels.
    std::optional<SDL_Event> nextEvent();
    /// The renderer's pixels for each of the desktop's units, which is more than 1 at a high DPI.
    float pixelRatio() const;

private:
    struct Video {
        Video();
        ~Video() { SDL_Quit(); }
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    Video _video;
    SdlPtr<SDL_Window> _window;
    Renderer _renderer;
    std::chrono::steady_clock::time_point _lastFrame;
};

} // namespace cogwick

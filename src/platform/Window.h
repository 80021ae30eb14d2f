#pragma once

#include "platform/Renderer.h"

namespace cogwick {

/// The game's resizable window.
class Window {
public:
    /// Throws if there is no display.
    explicit Window(const std::string& title);

    Renderer& renderer() { return _renderer; }
    /// Shows what was drawn. Where VSync doesn't pace the frames, this does.
    void present();
    /// Where a mouse event is, from (0, 0) at the lower left to (1, 1) at the upper right.
    Vec2 fractionAt(int x, int y) const;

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

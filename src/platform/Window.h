#pragma once

#include "platform/Display.h"

namespace cogwick {

/// The game's resizable window.
class Window : public Display {
public:
    /// Throws if there is no display.
    Window(const std::string& title, const DataFolders& data);

    Renderer& renderer() override { return _renderer; }
    void present() override;
    std::optional<SDL_Event> nextEvent() override;
    float pixelRatio() const override;
    void setMode(const DisplayMode& mode) override;

    // These two sleep, so they belong between frames.
    void waitForNextFrame();
    void waitForEvent(std::chrono::milliseconds longest);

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
    DisplayMode _mode;
    std::chrono::steady_clock::time_point _nextFrame;
};

} // namespace cogwick

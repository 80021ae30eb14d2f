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
    float density() const override { return pixelRatio() * _desktopScale; }
    void setMode(const DisplayMode& mode) override;

    SDL_Window* sdl() const { return _window.get(); }

private:
    struct Video {
        Video();
        ~Video() { SDL_Quit(); }
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    /// The renderer's pixels for each of SDL's units.
    float pixelRatio() const;

    Video _video;
    float _desktopScale;
    SdlPtr<SDL_Window> _window;
    Renderer _renderer;
    DisplayMode _mode;
};

} // namespace cogwick

#include "platform/Window.h"

#include <thread>

namespace cogwick {

Window::Video::Video() {
    // With no display SDL falls back on a driver that shows nothing, and we would run unseen for
    // ever.
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    if (!started || driver == "offscreen" || driver == "dummy" || driver == "evdev") {
        SDL_Quit();
        throw std::runtime_error("there is no display to open a window on; "
                                 "\"cogwick run LEVEL --screenshot FILE.png\" works without one");
    }
    SDL_StopTextInput(); // Or an input method would swallow the game's keys.
}

Window::Window(const std::string& title)
    : _window(owned(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     defaultPictureSize.width, defaultPictureSize.height,
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                    "open a window")),
      _renderer(owned(SDL_CreateRenderer(_window.get(), -1, SDL_RENDERER_PRESENTVSYNC),
                      "make a renderer")) {}

void Window::present() {
    constexpr int usualRefreshRate = 60;
    SDL_RenderPresent(_renderer.sdl());
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(_window.get()), &mode);
    // A little short of a refresh, so that it never fights a VSync that works.
    const std::chrono::microseconds shortestFrame(
        900'000 / (mode.refresh_rate > 0 ? mode.refresh_rate : usualRefreshRate));
    std::this_thread::sleep_until(_lastFrame + shortestFrame);
    _lastFrame = std::chrono::steady_clock::now();
}

Vec2 Window::fractionAt(int x, int y) const {
    PixelSize size; // In the mouse's units, which at a high DPI are not the renderer's.
    SDL_GetWindowSize(_window.get(), &size.width, &size.height);
    return {static_cast<float>(x) / static_cast<float>(size.width),
            1 - static_cast<float>(y) / static_cast<float>(size.height)};
}

} // namespace cogwick

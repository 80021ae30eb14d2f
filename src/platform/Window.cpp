#include "platform/Window.h"

#include "platform/Rasteriser.h"

#include <thread>

namespace cogwick {
namespace {

/// Whether the current OpenGL context is Mesa's stand-in for a missing GPU.
bool isOpenGlEmulated() {
    constexpr unsigned rendererName = 0x1F01; // GL_RENDERER
    if (SDL_GL_GetCurrentContext() == nullptr) {
        return false;
    }
    const auto getString =
        reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = getString != nullptr ? getString(rendererName) : nullptr;
    return name != nullptr && std::string_view(name).starts_with("llvmpipe");
}

SdlPtr<SDL_Renderer> makeRenderer(SDL_Window* window) {
    const auto make = [window](Uint32 flags) {
        return owned(SDL_CreateRenderer(window, -1, flags | SDL_RENDERER_PRESENTVSYNC),
                     "make a renderer");
    };
    SdlPtr<SDL_Renderer> renderer = make(0);
    // With no GPU, SDL's own software renderer is several times faster than OpenGL.
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr && isOpenGlEmulated() &&
        std::string_view(SDL_GetCurrentVideoDriver()) ==
            "x11") { // Wayland needs OpenGL to show it.
        renderer.reset();
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        renderer = make(SDL_RENDERER_SOFTWARE);
    }
    return renderer;
}

} // namespace

Window::Video::Video() {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"); // It is an ordinary window.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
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

Window::Window(const std::string& title, const DataFolders& data)
    : _window(owned(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     defaultPictureSize.width, defaultPictureSize.height,
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                    "open a window")),
      _renderer(makeRenderer(_window.get()), data) {
    SDL_SetWindowIcon(_window.get(), rasteriseAsset(data.picture("ui/icon"), {64, 64}, 0).get());
}

void Window::setMode(const DisplayMode& mode) {
    if (mode.fullScreen != _mode.fullScreen) {
        SDL_SetWindowFullscreen(_window.get(), mode.fullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (mode.vsync != _mode.vsync) {
        SDL_RenderSetVSync(_renderer.sdl(), mode.vsync ? 1 : 0);
    }
    _mode = mode;
}

void Window::present() {
    SDL_RenderPresent(_renderer.sdl());
}

void Window::waitForNextFrame() {
    constexpr int usualRefreshRate = 60;
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(_window.get()), &mode);
    const double refreshRate = mode.refresh_rate > 0 ? mode.refresh_rate : usualRefreshRate;
    // VSync may not work, so this paces too, but a little faster, so as never to fight one that
    // does.
    const double synced = _mode.vsync ? refreshRate * 1.1 : refreshRate;
    const double rate = _mode.frameCap == 0 || (_mode.vsync && _mode.frameCap >= refreshRate)
                            ? synced
                            : _mode.frameCap;
    _nextFrame = std::max(_nextFrame + std::chrono::microseconds(std::lround(1e6 / rate)),
                          std::chrono::steady_clock::now());
    std::this_thread::sleep_until(_nextFrame);
}

std::optional<SDL_Event> Window::nextEvent() {
    SDL_Event event;
    if (SDL_PollEvent(&event) == 0) {
        return std::nullopt;
    }
    const auto toPixels = [this](Sint32& x, Sint32& y) {
        x = static_cast<Sint32>(static_cast<float>(x) * pixelRatio());
        y = static_cast<Sint32>(static_cast<float>(y) * pixelRatio());
    };
    if (event.type == SDL_CONTROLLERBUTTONDOWN) {
        SDL_DisableScreenSaver(); // The desktop doesn't take a gamepad for a sign of life.
    } else if (event.type == SDL_KEYDOWN) {
        SDL_EnableScreenSaver();
    } else if (event.type == SDL_MOUSEMOTION) {
        toPixels(event.motion.x, event.motion.y);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        toPixels(event.button.x, event.button.y);
    }
    return event;
}

void Window::waitForEvent(std::chrono::milliseconds longest) {
    SDL_WaitEventTimeout(nullptr, static_cast<int>(longest.count()));
}

float Window::pixelRatio() const {
    int width = 0;
    SDL_GetWindowSize(_window.get(), &width, nullptr);
    return _renderer.size().x / static_cast<float>(std::max(width, 1));
}

} // namespace cogwick

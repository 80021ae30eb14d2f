#include "platform/Window.h"

#include "os/Host.h"
#include "platform/Rasteriser.h"

#include <algorithm>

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

SdlPtr<SDL_Window> makeWindow(const std::string& title, float scale) {
    SDL_Rect room{};
    SDL_GetDisplayUsableBounds(0, &room);
    const Vec2 usual = toVec2(defaultPictureSize);
    const Vec2 fitting = toVec2({room.w, room.h});
    const Vec2 size =
        usual * std::max(std::min({scale, fitting.x / usual.x, fitting.y / usual.y}), 1.0F);
    return owned(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                  static_cast<int>(size.x), static_cast<int>(size.y),
                                  SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                 "open a window");
}

SdlPtr<SDL_Renderer> makeRenderer(SDL_Window* window) {
    const auto make = [window](Uint32 flags) {
        return owned(SDL_CreateRenderer(window, -1, flags | SDL_RENDERER_PRESENTVSYNC),
                     "make a renderer");
    };
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1"); // Or naming a driver would turn it off.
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
    : _desktopScale(os::desktopScale()), _window(makeWindow(title, _desktopScale)),
      _renderer(makeRenderer(_window.get()), data,
                [this] { return SDL_GetWindowSurface(_window.get()); }) {
    SDL_SetWindowIcon(_window.get(), rasteriseAsset(data.picture("ui/icon"), {64, 64}).get());
    _renderer.allowance().setLimit(Renderer::usualAllowance);
}

void Window::setMode(const DisplayMode& mode) {
    if (mode.fullScreen != _mode.fullScreen) {
        os::setFullScreen(_window.get(), mode.fullScreen);
    }
    if (mode.vsync != _mode.vsync) {
        SDL_RenderSetVSync(_renderer.sdl(), mode.vsync ? 1 : 0);
    }
    _mode = mode;
}

void Window::present() {
    SDL_RenderPresent(_renderer.sdl());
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

float Window::pixelRatio() const {
    int width = 0;
    SDL_GetWindowSize(_window.get(), &width, nullptr);
    return _renderer.size().x / static_cast<float>(std::max(width, 1));
}

} // namespace cogwick

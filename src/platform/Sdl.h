#pragma once

#include "cogwick/core/Geometry.h"

#include <SDL.h>
#include <SDL_ttf.h>
#include <fmt/format.h>

#include <memory>
#include <stdexcept>

namespace cogwick {

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
};

template <class T>
using SdlPtr = std::unique_ptr<T, SdlDeleter>;

[[noreturn]] inline void throwSdlError(std::string_view attempt) {
    throw std::runtime_error(fmt::format("can't {}: {}", attempt, SDL_GetError()));
}

/// Takes ownership of what an SDL call made, or throws with SDL's reason why it didn't.
template <class T>
SdlPtr<T> owned(T* made, std::string_view attempt) {
    if (made == nullptr) {
        throwSdlError(attempt);
    }
    return SdlPtr<T>(made);
}

/// Keeps one part of SDL running, if it can be started.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : _flag(SDL_InitSubSystem(flag) == 0 ? flag : 0) {}
    ~Subsystem() { SDL_QuitSubSystem(_flag); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    bool started() const { return _flag != 0; }

private:
    Uint32 _flag;
};

/// A size in pixels.
struct PixelSize {
    int width = 0;
    int height = 0;

    auto operator<=>(const PixelSize&) const = default;
};

inline Vec2 toVec2(PixelSize size) {
    return {static_cast<float>(size.width), static_cast<float>(size.height)};
}

inline constexpr PixelSize defaultPictureSize{1280, 720};

} // namespace cogwick

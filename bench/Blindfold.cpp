#include "Blindfold.h"

#include <dlfcn.h>

namespace {

bool isBlindfolded = false;

template <class Function>
Function* sdlsOwn(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

} // namespace

// SDL does the work of these two even for an empty viewport, so they stand in for its own.

int SDL_RenderClear(SDL_Renderer* renderer) {
    static auto* const real = sdlsOwn<decltype(SDL_RenderClear)>("SDL_RenderClear");
    return isBlindfolded ? 0 : real(renderer);
}

int SDL_RenderCopyExF(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* srcrect,
                      const SDL_FRect* dstrect, const double angle, const SDL_FPoint* center,
                      const SDL_RendererFlip flip) {
    static auto* const real = sdlsOwn<decltype(SDL_RenderCopyExF)>("SDL_RenderCopyExF");
    return isBlindfolded ? 0 : real(renderer, texture, srcrect, dstrect, angle, center, flip);
}

namespace cogwick::bench {

Blindfold::Blindfold(SDL_Renderer* renderer) {
    const SDL_Rect nowhere{};
    SDL_RenderSetViewport(renderer, &nowhere);
    isBlindfolded = true;
}

Blindfold::~Blindfold() {
    isBlindfolded = false;
}

} // namespace cogwick::bench

#include "platform/TextureCache.h"

#include <span>

namespace cogwick {

Texture makeTexture(SDL_Renderer* renderer, const SdlPtr<SDL_Surface>& surface) {
    if (!surface) {
        return {};
    }
    // The format that SDL's software blitters are quickest with.
    const auto converted = owned(
        SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0), "convert an image");
    std::uint32_t inAll = UINT32_MAX;
    std::uint32_t inAny = 0;
    for (const std::uint32_t pixel : std::span(static_cast<const std::uint32_t*>(converted->pixels),
                                               static_cast<std::size_t>(converted->w) *
                                                   static_cast<std::size_t>(converted->h))) {
        inAll &= pixel;
        inAny |= pixel;
    }
    if (inAny >> 24U == 0) {
        return {};
    }
    Texture texture{
        owned(SDL_CreateTextureFromSurface(renderer, converted.get()), "make a texture"),
        {surface->w, surface->h},
        inAll >> 24U == 0xFF};
    SDL_SetTextureScaleMode(texture.sdl.get(), SDL_ScaleModeLinear);
    return texture;
}

} // namespace cogwick

#include "platform/LightTextures.h"

namespace cogwick {
namespace {

SdlPtr<SDL_Texture> makeLightTexture(SDL_Renderer* renderer, PixelSize size, SDL_BlendMode mode) {
    auto texture = owned(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                           SDL_TEXTUREACCESS_STREAMING, size.width, size.height),
                         "make a texture");
    SDL_SetTextureBlendMode(texture.get(), mode);
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    return texture;
}

} // namespace

void LightTextures::apply(SDL_Renderer* renderer, const LightMap& map) {
    if (_size != map.points) {
        _filter = makeLightTexture(renderer, map.points, SDL_BLENDMODE_MOD);
        _haze = makeLightTexture(renderer, map.points, SDL_BLENDMODE_ADD);
        _size = map.points;
    }
    // The middle of the first texel goes on the middle of the first pixel.
    constexpr float corner = 0.5F - LightMap::cellPixels / 2.0F;
    const Vec2 size = toVec2(_size) * LightMap::cellPixels;
    const SDL_FRect target{corner, corner, size.x, size.y};
    const auto stretch = [&](SDL_Texture* texture, const std::vector<Color>& colors) {
        SDL_UpdateTexture(texture, nullptr, colors.data(), _size.width * int{sizeof(Color)});
        SDL_RenderCopyF(renderer, texture, nullptr, &target);
    };
    stretch(_filter.get(), map.filter);
    stretch(_haze.get(), map.haze);
}

} // namespace cogwick

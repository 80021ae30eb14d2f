#pragma once

#include "platform/LightMap.h"

namespace cogwick {

/// Applies a light map as two small textures that are stretched over the picture: one multiplies,
/// and one adds. Every renderer has those blend modes.
class LightTextures {
public:
    void apply(SDL_Renderer* renderer, const LightMap& map);

private:
    PixelSize _size;
    SdlPtr<SDL_Texture> _filter;
    SdlPtr<SDL_Texture> _haze;
};

} // namespace cogwick

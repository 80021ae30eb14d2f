#pragma once

#include "platform/Sdl.h"

#include <algorithm>
#include <chrono>
#include <vector>

namespace cogwick {

/// A picture that the renderer can draw. A large one is made a band at a time, from the top.
struct Texture {
    enum class Use : std::uint8_t {
        Copied,  ///< Upright, so it may be cut into parts.
        Turned,  ///< One part, with a clear border of a pixel that gives it a smooth edge.
        Cropped, ///< One part, of which any area may be shown.
    };
    struct Part {
        std::shared_ptr<SDL_Texture> sdl; ///< Other parts and other pictures may be in it too.
        SDL_Rect source;
        SDL_Point place; ///< In the picture.
        bool opaque;     ///< Copying is far cheaper than blending in the software renderer.
    };

    PixelSize size{};
    Use use = Use::Copied;
    SDL_BlendMode mode = SDL_BLENDMODE_BLEND;
    int rowsMade = 0;
    int bandPixels = 16'000;   ///< For the next band.
    std::vector<Part> parts{}; ///< None where it is clear.

    bool isWhole() const { return rowsMade >= size.height; }
    /// Pictures differ tenfold in what a pixel costs, and each band reads the file again.
    void noteBandTook(std::chrono::duration<float, std::milli> time) {
        constexpr float wanted = 2; // ms
        const float factor = std::clamp(wanted / std::max(time.count(), 0.1F), 0.5F, 1.5F);
        bandPixels =
            std::clamp(static_cast<int>(static_cast<float>(bandPixels) * factor), 10'000, 100'000);
    }
    std::int64_t pixels() const { return std::int64_t{size.width} * size.height; }
};

/// In the format that SDL's software blitters are quickest with, unless it has no alpha.
inline std::shared_ptr<SDL_Texture> blankTexture(SDL_Renderer* renderer, PixelSize size,
                                                 bool hasAlpha = true) {
    auto texture = owned(
        SDL_CreateTexture(renderer, hasAlpha ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888,
                          SDL_TEXTUREACCESS_STATIC, size.width, size.height),
        "make a texture");
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    return texture;
}

} // namespace cogwick

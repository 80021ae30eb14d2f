#include "platform/BlendPass.h"

#include "platform/Resample.h"

#include <array>

namespace cogwick {

std::span<const BlendPass> passesOf(Blend blend) {
    using enum BlendPass;
    static constexpr std::array over{Over};
    static constexpr std::array add{Add};
    static constexpr std::array multiply{Multiply};
    static constexpr std::array screen{MultiplyByInverse, Add}; // behind × (1 - it) + it
    switch (blend) {
    case Blend::Add:
        return add;
    case Blend::Multiply:
        return multiply;
    case Blend::Screen:
        return screen;
    default:
        return over;
    }
}

SDL_BlendMode modeOf(BlendPass pass) {
    if (pass == BlendPass::Over) {
        return SDL_BLENDMODE_BLEND;
    }
    return pass == BlendPass::Add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_MOD;
}

SdlPtr<SDL_Surface> bakedFor(BlendPass pass, SdlPtr<SDL_Surface> image, Color tint) {
    const auto baked = [pass](int channel, int alpha) {
        const int lit = channel * alpha / 255;
        if (pass == BlendPass::Add) {
            return static_cast<std::uint8_t>(lit);
        }
        return static_cast<std::uint8_t>(pass == BlendPass::Multiply ? 255 - alpha + lit
                                                                     : 255 - lit);
    };
    for (int y = 0; image && y < image->h; ++y) {
        for (Color& pixel : rowOf(*image, y)) {
            const Color color = pixel.times(tint);
            pixel = {baked(color.r, color.a), baked(color.g, color.a), baked(color.b, color.a)};
        }
    }
    return image;
}

} // namespace cogwick

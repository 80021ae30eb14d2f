#include "platform/TextureCache.h"

#include <algorithm>
#include <span>

namespace cogwick {

namespace {

enum class Cover : std::uint8_t { Clear, Blended, Opaque };

Cover coverOf(const SDL_Surface& image, const SDL_Rect& area) {
    std::uint32_t inAll = UINT32_MAX;
    std::uint32_t inAny = 0;
    for (int y = area.y; y < area.y + area.h; ++y) {
        const auto* row =
            static_cast<const std::uint32_t*>(image.pixels) + std::ptrdiff_t{y} * image.w;
        for (const std::uint32_t pixel :
             std::span(row + area.x, static_cast<std::size_t>(area.w))) {
            inAll &= pixel;
            inAny |= pixel;
        }
    }
    return inAny >> 24U == 0 ? Cover::Clear : inAll >> 24U == 0xFF ? Cover::Opaque : Cover::Blended;
}

void cutUp(const SDL_Surface& image, Texture& texture) {
    constexpr PixelSize cell{32, 16};
    const auto add = [&](Cover cover, const SDL_Rect& run) {
        std::vector<SDL_Rect>& parts =
            cover == Cover::Opaque ? texture.opaqueParts : texture.blendedParts;
        const auto above = std::ranges::find_if(parts, [&](const SDL_Rect& part) {
            return part.x == run.x && part.w == run.w && part.y + part.h == run.y;
        });
        if (above != parts.end()) {
            above->h += run.h;
        } else {
            parts.push_back(run);
        }
    };
    for (int y = 0; y < image.h; y += cell.height) {
        SDL_Rect run{0, y, 0, std::min(cell.height, image.h - y)};
        Cover cover = Cover::Clear;
        for (int x = 0; x < image.w + cell.width; x += cell.width) {
            const int width = std::clamp(image.w - x, 0, cell.width);
            if (const Cover next = coverOf(image, {std::min(x, image.w), y, width, run.h});
                next != cover) {
                if (cover != Cover::Clear) {
                    add(cover, run);
                }
                run = {x, y, 0, run.h};
                cover = next;
            }
            run.w += width;
        }
    }
}

} // namespace

bool isSoftware(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

Texture makeTexture(SDL_Renderer* renderer, const SdlPtr<SDL_Surface>& surface) {
    if (!surface) {
        return {};
    }
    // The format that SDL's software blitters are quickest with.
    const auto converted = owned(
        SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0), "convert an image");
    const Cover cover = coverOf(*converted, {0, 0, converted->w, converted->h});
    if (cover == Cover::Clear) {
        return {};
    }
    // With no alpha, a copy is a memcpy.
    const auto upload = [&](Uint32 format) {
        auto made = owned(SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STATIC,
                                            converted->w, converted->h),
                          "make a texture");
        SDL_UpdateTexture(made.get(), nullptr, converted->pixels, converted->pitch);
        return made;
    };
    const bool isFlat = cover == Cover::Opaque && isSoftware(renderer);
    Texture texture{upload(isFlat ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888),
                    {surface->w, surface->h},
                    cover == Cover::Opaque};
    constexpr int worthCutting = 128 * 128; // pixels
    if (cover == Cover::Blended && converted->w * converted->h >= worthCutting &&
        isSoftware(renderer)) {
        cutUp(*converted, texture);
        texture.flat = texture.opaqueParts.empty() ? nullptr : upload(SDL_PIXELFORMAT_RGB888);
    }
    SDL_SetTextureScaleMode(texture.sdl.get(), SDL_ScaleModeLinear);
    return texture;
}

} // namespace cogwick

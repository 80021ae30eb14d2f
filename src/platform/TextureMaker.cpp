#include "platform/TextureMaker.h"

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

struct Patch {
    SDL_Rect area;
    Cover cover;
};

/// Few rectangles that are each opaque or blended, and leave out what is clear.
std::vector<Patch> cutUp(const SDL_Surface& image) {
    constexpr PixelSize cell{16, 16};
    std::vector<Patch> patches;
    const auto add = [&](const Patch& run) {
        const auto above = std::find_if(patches.rbegin(), patches.rend(), [&](const Patch& patch) {
            return patch.cover == run.cover && patch.area.x == run.area.x &&
                   patch.area.w == run.area.w && patch.area.y + patch.area.h == run.area.y;
        });
        if (above != patches.rend()) {
            above->area.h += run.area.h;
        } else if (run.cover != Cover::Clear) {
            patches.push_back(run);
        }
    };
    for (int y = 0; y < image.h; y += cell.height) {
        const int height = std::min(cell.height, image.h - y);
        Patch run{{0, y, 0, height}, Cover::Clear};
        for (int x = 0; x < image.w; x += cell.width) {
            const int width = std::min(image.w - x, cell.width);
            if (const Cover next = coverOf(image, {x, y, width, height}); next != run.cover) {
                add(run);
                run = {{x, y, 0, height}, next};
            }
            run.area.w += width;
        }
        add(run);
    }
    return patches;
}

} // namespace

bool isSoftware(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

void TextureMaker::append(Texture& texture, SDL_Surface& band) {
    const auto pixels =
        owned(SDL_ConvertSurfaceFormat(&band, SDL_PIXELFORMAT_ARGB8888, 0), "convert an image");
    const SDL_Rect all{0, 0, texture.size.width, texture.size.height};
    const Cover cover = coverOf(*pixels, {0, 0, band.w, band.h});
    if (cover == Cover::Clear && band.h == all.h) {
        // It needs no part.
    } else if (_isSoftware && texture.use == Texture::Use::Copied) {
        appendInParts(texture, *pixels);
    } else if (!_isSoftware && band.h == all.h && std::max(all.w, all.h) <= Atlas::largestSide &&
               texture.use != Texture::Use::Cropped) {
        texture.parts.push_back(_atlas.add(*pixels));
    } else {
        if (texture.parts.empty()) {
            texture.parts.push_back({blankTexture(_renderer, texture.size), all, {}, true});
        }
        Texture::Part& part = texture.parts.front();
        const SDL_Rect rows{0, texture.rowsMade, band.w, band.h};
        SDL_UpdateTexture(part.sdl.get(), &rows, pixels->pixels, pixels->pitch);
        part.opaque = part.opaque && cover == Cover::Opaque;
    }
    texture.rowsMade += band.h;
}

// The opaque parts come from a twin with no alpha, for which a copy is a memcpy.
void TextureMaker::appendInParts(Texture& texture, const SDL_Surface& band) const {
    constexpr int worthCutting = 128 * 128; // pixels
    const SDL_Rect all{0, 0, band.w, band.h};
    const std::vector<Patch> patches = texture.pixels() >= worthCutting
                                           ? cutUp(band)
                                           : std::vector<Patch>{{all, coverOf(band, all)}};
    for (const Cover cover : {Cover::Blended, Cover::Opaque}) {
        const bool opaque = cover == Cover::Opaque;
        std::shared_ptr<SDL_Texture> sdl;
        for (const Patch& patch : patches) {
            if (patch.cover != cover) {
                continue;
            }
            if (!sdl) {
                sdl = blankTexture(_renderer, {band.w, band.h}, !opaque);
                SDL_UpdateTexture(sdl.get(), nullptr, band.pixels, band.pitch);
                // Whichever SDL stretches faster. It is stretched only while it stands in.
                SDL_SetTextureScaleMode(sdl.get(),
                                        opaque ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
            }
            texture.parts.push_back(
                {sdl, patch.area, {patch.area.x, texture.rowsMade + patch.area.y}, opaque});
        }
    }
}

} // namespace cogwick

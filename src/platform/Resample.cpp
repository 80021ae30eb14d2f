#include "platform/Resample.h"

#include <stb_image_resize.h>

#include <algorithm>
#include <cmath>

namespace cogwick {
namespace {

SDL_Point rounded(Vec2 pixels) {
    return {static_cast<int>(std::lround(pixels.x)), static_cast<int>(std::lround(pixels.y))};
}

/// For each of `count` pixels in a row, which of a pattern's `pixels` it shows.
std::vector<std::size_t> repeatedIndices(int count, double start, double period, int pixels) {
    std::vector<std::size_t> indices;
    for (int i = 0; i < count; ++i) {
        const double copies = (i + 0.5 - start) / period;
        indices.push_back(static_cast<std::size_t>(
            std::min(static_cast<int>((copies - std::floor(copies)) * pixels), pixels - 1)));
    }
    return indices;
}

} // namespace

SdlPtr<SDL_Surface> blankImage(PixelSize size) {
    return owned(
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGBA32),
        "make an image");
}

SdlPtr<SDL_Surface> resampled(const SDL_Surface& image, const RectF& area, unsigned flips,
                              PixelSize size) {
    const PixelSize plain = sizeBefore(flips, size);
    SdlPtr<SDL_Surface> result = blankImage(plain);
    // A tile may overhang its sheet, on the right or below. That part of the result stays clear.
    const Vec2 end{std::min(area.max.x, areaOf(image).max.x),
                   std::min(area.max.y, areaOf(image).max.y)};
    const Vec2 enlargement{toVec2(plain).x / area.size().x, toVec2(plain).y / area.size().y};
    const SDL_Point corner = rounded(area.min);
    const SDL_Point from{rounded(end).x - corner.x, rounded(end).y - corner.y};
    const SDL_Point to = rounded(scaled(end - area.min, enlargement));
    if (from.x > 0 && from.y > 0 && to.x > 0 && to.y > 0) {
        constexpr int channels = 4;
        constexpr int alphaChannel = 3;
        const Color* first = rowOf(image, corner.y).data() + corner.x;
        // A box filter keeps pixel art crisp when enlarging, and fine art smooth when reducing.
        stbir_resize_uint8_generic(&first->r, from.x, from.y, image.pitch,
                                   static_cast<unsigned char*>(result->pixels), to.x, to.y,
                                   result->pitch, channels, alphaChannel, 0, STBIR_EDGE_CLAMP,
                                   STBIR_FILTER_BOX, STBIR_COLORSPACE_LINEAR, nullptr);
    }
    return flippedImage(std::move(result), flips);
}

SdlPtr<SDL_Surface> flippedImage(SdlPtr<SDL_Surface> image, unsigned flips) {
    if ((flips & Cutout::FlipDiagonal) != 0) {
        SdlPtr<SDL_Surface> transposed = blankImage({image->h, image->w});
        for (int y = 0; y < image->h; ++y) {
            for (int x = 0; x < image->w; ++x) {
                rowOf(*transposed, x).data()[y] = rowOf(*image, y).data()[x];
            }
        }
        image = std::move(transposed);
    }
    for (int y = 0; (flips & Cutout::FlipX) != 0 && y < image->h; ++y) {
        std::ranges::reverse(rowOf(*image, y));
    }
    for (int y = 0; (flips & Cutout::FlipY) != 0 && y < image->h / 2; ++y) {
        std::ranges::swap_ranges(rowOf(*image, y), rowOf(*image, image->h - 1 - y));
    }
    return image;
}

void paintPattern(SDL_Surface& mask, const SDL_Surface& pattern, Vec2 corner, Vec2 size) {
    const auto columns = repeatedIndices(mask.w, corner.x, size.x, pattern.w);
    const auto rows = repeatedIndices(mask.h, corner.y, size.y, pattern.h);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::span<const Color> from = rowOf(pattern, static_cast<int>(rows[y]));
        const std::span<Color> to = rowOf(mask, static_cast<int>(y));
        for (std::size_t x = 0; x < columns.size(); ++x) {
            to[x] = from[columns[x]].times({.a = to[x].a});
        }
    }
}

} // namespace cogwick

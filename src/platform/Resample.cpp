#include "platform/Resample.h"

#include <algorithm>

namespace cogwick {
namespace {

/// The average colour of an area, weighted by opacity, so that clear pixels add no fringe. It keeps
/// pixel art crisp when enlarging, and fine art smooth when reducing.
Color averageOver(const SDL_Surface& image, const RectF& area) {
    std::array<float, 4> sum{};
    const auto overlap = [](int pixel, float low, float high) {
        return std::min(static_cast<float>(pixel + 1), high) -
               std::max(static_cast<float>(pixel), low);
    };
    for (auto y = static_cast<int>(area.min.y); y < image.h && static_cast<float>(y) < area.max.y;
         ++y) {
        const Color* row = rowOf(image, y).data();
        for (auto x = static_cast<int>(area.min.x);
             x < image.w && static_cast<float>(x) < area.max.x; ++x) {
            const Color color = row[x];
            const float weight =
                overlap(x, area.min.x, area.max.x) * overlap(y, area.min.y, area.max.y) * color.a;
            sum = {sum[0] + weight * color.r, sum[1] + weight * color.g, sum[2] + weight * color.b,
                   sum[3] + weight};
        }
    }
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(std::min(value + 0.5F, 255.0F));
    };
    return sum[3] > 0 ? Color{byte(sum[0] / sum[3]), byte(sum[1] / sum[3]), byte(sum[2] / sum[3]),
                              byte(sum[3] / (area.size().x * area.size().y))}
                      : Color{0, 0, 0, 0};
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
    const Vec2 step{area.size().x / toVec2(plain).x, area.size().y / toVec2(plain).y};
    SdlPtr<SDL_Surface> result = blankImage(plain);
    for (int y = 0; y < plain.height; ++y) {
        Color* row = rowOf(*result, y).data();
        for (int x = 0; x < plain.width; ++x) {
            row[x] = averageOver(image, {area.min + scaled(toVec2({x, y}), step),
                                         area.min + scaled(toVec2({x + 1, y + 1}), step)});
        }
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

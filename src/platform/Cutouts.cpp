#include "platform/Cutouts.h"

#include "core/PlainText.h"
#include "platform/Rasteriser.h"

#include <SDL_image.h>

#include <algorithm>

namespace cogwick {
namespace {

Color* rowOf(const SDL_Surface& surface, int y) {
    return reinterpret_cast<Color*>(static_cast<char*>(surface.pixels) +
                                    std::ptrdiff_t{y} * surface.pitch);
}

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
        const Color* row = rowOf(image, y);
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

SdlPtr<SDL_Surface> resampled(const SDL_Surface& image, const Cutout& cutout, PixelSize size) {
    const bool isWhole = cutout.area[2] == 0;
    const Vec2 corner =
        isWhole ? Vec2{}
                : Vec2{static_cast<float>(cutout.area[0]), static_cast<float>(cutout.area[1])};
    const Vec2 extent{static_cast<float>(isWhole ? image.w : cutout.area[2]),
                      static_cast<float>(isWhole ? image.h : cutout.area[3])};
    const auto sourceOf = [&](int x, int y) {
        x = (cutout.flips & Cutout::FlipX) != 0 ? size.width - x : x;
        y = (cutout.flips & Cutout::FlipY) != 0 ? size.height - y : y;
        const Vec2 share{static_cast<float>(x) / static_cast<float>(size.width),
                         static_cast<float>(y) / static_cast<float>(size.height)};
        return corner +
               scaled((cutout.flips & Cutout::FlipDiagonal) != 0 ? Vec2{share.y, share.x} : share,
                      extent);
    };
    auto result = owned(
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGBA32),
        "make an image");
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            rowOf(*result, y)[x] = averageOver(
                image, RectF::covering(std::array{sourceOf(x, y), sourceOf(x + 1, y + 1)}));
        }
    }
    return result;
}

} // namespace

const SDL_Surface* Cutouts::decoded(const ImageFile& file) {
    constexpr std::int64_t budget = 48'000'000; // pixels
    if (const auto found = _sheets.find(file.identity); found != _sheets.end()) {
        return found->second.get();
    }
    if (_pixels > budget) {
        *this = {};
    }
    const SdlPtr<SDL_Surface> loaded(IMG_Load(file.path.c_str()));
    SdlPtr<SDL_Surface>& sheet = _sheets[file.identity];
    sheet.reset(loaded ? SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0)
                       : nullptr);
    for (int y = 0; sheet && file.transparent && y < sheet->h; ++y) {
        std::replace(rowOf(*sheet, y), rowOf(*sheet, y) + sheet->w, *file.transparent,
                     Color{0, 0, 0, 0});
    }
    _pixels += sheet ? std::int64_t{sheet->w} * sheet->h : 0;
    return sheet.get();
}

SdlPtr<SDL_Surface> Cutouts::rasterise(const Cutout& cutout, PixelSize size, int border) {
    const std::filesystem::path path = cutout.file->path;
    const bool isSvg = sameWord(path.extension().string(), ".svg");
    const SdlPtr<SDL_Surface> drawn =
        isSvg && cutout.area[2] == 0 ? rasteriseSvgFile(path, size) : nullptr;
    const SDL_Surface* image = isSvg || path.empty() ? drawn.get() : decoded(*cutout.file);
    return image != nullptr ? withClearBorder(resampled(*image, cutout, size), border)
                            : rasteriseAsset("ui/placeholder", size, border);
}

} // namespace cogwick

#include "platform/SourceImage.h"

#include "image/ImageReader.h"
#include "image/svg/Writer.h"
#include "platform/Rasteriser.h"
#include "platform/Resample.h"

#include <algorithm>

namespace cogwick {
namespace {

bool isWhole(const Cutout& cutout) {
    return cutout.area[2] == 0;
}

RectF areaIn(const SDL_Surface& image, const Cutout& cutout) {
    const auto [left, top, width, height] = cutout.area;
    return isWhole(cutout) ? areaOf(image)
                           : RectF{toVec2({left, top}), toVec2({left + width, top + height})};
}

SdlPtr<SDL_Surface> surfaceOf(const Bitmap& bitmap, std::optional<Color> transparent) {
    constexpr Color clear{0, 0, 0, 0};
    SdlPtr<SDL_Surface> surface = blankImage({bitmap.width, bitmap.height});
    for (int y = 0; y < bitmap.height; ++y) {
        const Color* row = bitmap.pixels.get() + std::ptrdiff_t{y} * bitmap.width;
        std::replace_copy(row, row + bitmap.width, rowOf(*surface, y).begin(),
                          transparent.value_or(clear), clear);
    }
    return surface;
}

SdlPtr<SDL_Surface> surfaceOf(const svg::SimpleDrawing& drawing) {
    return owned(rasteriseSvg(toText(drawing)).release(), "draw an image");
}

} // namespace

SourceImage::SourceImage(const ImageFile& file) {
    std::variant<Bitmap, svg::Drawing> image = readImage(file);
    if (const auto* bitmap = std::get_if<Bitmap>(&image)) {
        _reductions.push_back(surfaceOf(*bitmap, file.transparent));
    } else {
        _drawing = std::get<svg::Drawing>(std::move(image));
    }
}

Vec2 SourceImage::proportionsOf(const Cutout& cutout) const {
    return _drawing ? _drawing->proportions : areaIn(*_reductions.front(), cutout).size();
}

SdlPtr<SDL_Surface> SourceImage::rasterise(const Cutout& cutout, PixelSize size) {
    if (_drawing && !isWhole(cutout)) {
        return nullptr;
    }
    if (_reductions.empty()) {
        if (SdlPtr<SDL_Surface> exact = drawAnew(sizeBefore(cutout.flips, size))) {
            return flippedImage(std::move(exact), cutout.flips);
        }
        _reductions.push_back(drawLargestAffordable());
    }
    return resample(areaIn(*_reductions.front(), cutout), cutout.flips, size);
}

std::optional<Color> SourceImage::onlyPixel() const {
    const bool hasOne = !_drawing && _reductions.front()->w == 1 && _reductions.front()->h == 1;
    return hasOne ? std::optional(rowOf(*_reductions.front(), 0).front()) : std::nullopt;
}

std::int64_t SourceImage::weight() const {
    constexpr std::int64_t perShape = 100;
    constexpr std::int64_t perPoint = 2;
    std::int64_t pixels =
        _reductions.empty() ? 0 : std::int64_t{_reductions.front()->w} * _reductions.front()->h;
    for (const svg::Shape& shape : _drawing ? _drawing->shapes : std::span<const svg::Shape>()) {
        pixels += perShape;
        for (const svg::Contour& contour : shape.contours) {
            pixels += perPoint * std::ssize(contour.points);
        }
    }
    return pixels;
}

SdlPtr<SDL_Surface> SourceImage::drawAnew(PixelSize size) {
    constexpr svg::Cost negligible = std::chrono::milliseconds(2);
    const std::optional<svg::SimpleDrawing> simple =
        simplify(*_drawing, toVec2(size), std::max(_allowance, negligible));
    if (!simple) {
        return nullptr;
    }
    _allowance -= simple->cost > negligible ? simple->cost : svg::Cost{};
    return surfaceOf(*simple);
}

SdlPtr<SDL_Surface> SourceImage::drawLargestAffordable() const {
    // readImage() has made sure that the last of these will do.
    std::optional<svg::SimpleDrawing> simple;
    for (int times = 16; times >= 1 && !simple; times /= 2) {
        simple = simplify(*_drawing, _drawing->sizeAt(svg::leastSide * static_cast<float>(times)),
                          svg::drawingBudget);
    }
    return surfaceOf(simple.value());
}

// From a reduction if it is much larger than what is wanted, or each size would read all of it.
SdlPtr<SDL_Surface> SourceImage::resample(RectF area, unsigned flips, PixelSize size) {
    constexpr int factor = 4;
    const Vec2 least = toVec2(sizeBefore(flips, size)) * factor;
    const auto isLarge = [](const RectF& part) {
        constexpr float fewPixels = 512 * 512;
        return part.size().x * part.size().y > fewPixels;
    };
    std::size_t level = 0;
    for (; isLarge(area) && isLarge(areaOf(*_reductions[level])) && area.size().x >= least.x &&
           area.size().y >= least.y;
         ++level) {
        const SDL_Surface& finer = *_reductions[level];
        const PixelSize coarser{(finer.w + factor - 1) / factor, (finer.h + factor - 1) / factor};
        if (level + 1 == _reductions.size()) {
            _reductions.push_back(resampled(finer, areaOf(finer), 0, coarser));
        }
        const Vec2 ratio{toVec2(coarser).x / areaOf(finer).max.x,
                         toVec2(coarser).y / areaOf(finer).max.y};
        area = {scaled(area.min, ratio), scaled(area.max, ratio)};
    }
    return resampled(*_reductions[level], area, flips, size);
}

} // namespace cogwick

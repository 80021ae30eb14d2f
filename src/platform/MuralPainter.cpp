#include "platform/MuralPainter.h"

#include "platform/Rasteriser.h"
#include "platform/Resample.h"

#include <algorithm>

namespace cogwick {

void MuralPainter::paint(const Mural& mural) {
    const float tileSize = tilePixels / _easel.scale();
    const auto tileAt = [&](float place) { return std::lround(std::floor(place / tileSize)); };
    const RectF seen = _easel.view().grown(1 / _easel.scale());
    const RectF& bounds = mural.painting->bounds;
    for (long row = tileAt(std::max(bounds.min.y, seen.min.y));
         row <= tileAt(std::min(bounds.max.y, seen.max.y)); ++row) {
        for (long column = tileAt(std::max(bounds.min.x, seen.min.x));
             column <= tileAt(std::min(bounds.max.x, seen.max.x)); ++column) {
            paintTile(mural, column, row);
        }
    }
}

void MuralPainter::paintTile(const Mural& mural, long column, long row) {
    constexpr float largestPattern = 2048; // pixels
    // In whole pixels, y up. A small painting gets only as much of the tile as it covers.
    const RectF& bounds = mural.painting->bounds;
    const Vec2 corner = Vec2{static_cast<float>(column), static_cast<float>(row)} * tilePixels;
    const Vec2 low{std::max(corner.x, std::floor(bounds.min.x * _easel.scale())),
                   std::max(corner.y, std::floor(bounds.min.y * _easel.scale()))};
    const Vec2 high{std::min(corner.x + tilePixels, std::ceil(bounds.max.x * _easel.scale())),
                    std::min(corner.y + tilePixels, std::ceil(bounds.max.y * _easel.scale()))};
    if (high.x <= low.x || high.y <= low.y) {
        return;
    }
    const bool hasPattern = mural.pattern.file != nullptr;
    const auto make = [&] {
        SdlPtr<SDL_Surface> tile =
            rasterisePainting(*mural.painting, {low / _easel.scale(), high / _easel.scale()},
                              wholePixels(high - low, _easel.largestTexture()));
        if (tile && hasPattern) {
            const Vec2 size =
                (mural.patternSize != Vec2{} ? mural.patternSize
                                             : _cutoutMaker.proportionsOf(mural.pattern)) *
                _easel.scale();
            const Vec2 start{mural.patternCorner.x * _easel.scale() - low.x,
                             high.y - mural.patternCorner.y * _easel.scale()};
            paintPattern(*tile,
                         _cutoutMaker.pattern(mural.pattern, wholePixels(size, largestPattern)),
                         start, size);
        }
        return tile;
    };
    const Cutouts::Key pattern = hasPattern ? Cutouts::keyOf(mural.pattern, {}) : Cutouts::Key{};
    _easel.copy(
        _tiles.get(_easel.sdl(), {mural.painting, _easel.scale(), column, row, pattern}, make),
        _easel.origin() + Vec2{low.x, -high.y}, mural.tint);
}

} // namespace cogwick

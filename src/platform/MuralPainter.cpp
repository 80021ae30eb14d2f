#include "platform/MuralPainter.h"

#include "platform/Resample.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

constexpr float mostZoom = 2.5F; // Of tiles that stand in.

Painting partNear(const RectF& area, const Painting& painting) {
    Painting part{painting.bounds, {}};
    for (const Painting::Coat& coat : painting.coats) {
        part.coats.push_back({coat.color, clippedTo(area, coat.outlines)});
    }
    return part;
}

} // namespace

void MuralPainter::nextFrame(std::int64_t budgetPixels) {
    _tiles.nextFrame(budgetPixels);
    _settledScale = std::exchange(_hasStoodIn, false) ? _settledScale : _scaleShown;
}

template <class Visit>
void MuralPainter::forEachTileInView(const Mural& mural, float scale, Visit visit) const {
    const auto tileAt = [&](float place) {
        return std::lround(std::floor(place / (tilePixels / scale)));
    };
    const RectF seen = _easel.view().grown(1 / scale);
    const RectF& bounds = mural.painting->bounds;
    const Cutouts::Key pattern =
        mural.pattern.file != nullptr ? Cutouts::keyOf(mural.pattern, {}) : Cutouts::Key{};
    for (long row = tileAt(std::max(bounds.min.y, seen.min.y));
         row <= tileAt(std::min(bounds.max.y, seen.max.y)); ++row) {
        for (long column = tileAt(std::max(bounds.min.x, seen.min.x));
             column <= tileAt(std::min(bounds.max.x, seen.max.x)); ++column) {
            // A small painting gets only as much of the tile as it covers.
            const Vec2 corner =
                Vec2{static_cast<float>(column), static_cast<float>(row)} * tilePixels;
            const Vec2 low{std::max(corner.x, std::floor(bounds.min.x * scale)),
                           std::max(corner.y, std::floor(bounds.min.y * scale))};
            const Vec2 high{std::min(corner.x + tilePixels, std::ceil(bounds.max.x * scale)),
                            std::min(corner.y + tilePixels, std::ceil(bounds.max.y * scale))};
            if (high.x > low.x && high.y > low.y) {
                visit(Tile{{mural.painting, scale, column, row, pattern}, scale, {low, high}});
            }
        }
    }
}

void MuralPainter::paint(const Mural& mural) {
    TextureMaker& maker = _easel.maker();
    _nearView.reset();
    if (maker.isPreparing) {
        makeSomeTiles(mural);
        return;
    }
    float scale = _scaleShown = _easel.scale();
    if (scale != _settledScale && maker.allowance.mayPutOff() &&
        std::max(scale, _settledScale) < mostZoom * std::min(scale, _settledScale)) {
        const int missing = makeSomeTiles(mural);
        if (missing > 0 && countMissingTiles(mural, _settledScale) < missing) {
            scale = _settledScale;
            _hasStoodIn = true;
            maker.allowance.notePutOff();
        }
    }
    const float zoom = _easel.scale() / scale;
    const auto onScreen = [&](float x, float y) {
        return _easel.origin() + Vec2{std::round(x * zoom), -std::round(y * zoom)};
    };
    forEachTileInView(mural, scale, [&](const Tile& tile) {
        const Vec2 topLeft = onScreen(tile.pixels.min.x, tile.pixels.max.y);
        const Vec2 size = onScreen(tile.pixels.max.x, tile.pixels.min.y) - topLeft;
        _easel.copy(textureOf(mural, tile), topLeft,
                    {static_cast<int>(size.x), static_cast<int>(size.y)}, mural.tint);
    });
}

int MuralPainter::makeSomeTiles(const Mural& mural) {
    const Allowance& allowance = _easel.maker().allowance;
    int missing = 0;
    forEachTileInView(mural, _easel.scale(), [&](const Tile& tile) {
        const bool hasRoom =
            !_easel.maker().isPreparing || _tiles.hasRoomFor({tilePixels, tilePixels});
        if (allowance.isLeft() && hasRoom) {
            textureOf(mural, tile);
        } else if (_tiles.find(tile.key) == nullptr) {
            ++missing;
        }
    });
    return missing;
}

int MuralPainter::countMissingTiles(const Mural& mural, float scale) {
    int missing = 0;
    forEachTileInView(mural, scale, [&](const Tile& tile) {
        missing += _tiles.find(tile.key) == nullptr ? 1 : 0;
    });
    return missing;
}

const Texture& MuralPainter::textureOf(const Mural& mural, const Tile& tile) {
    constexpr float largestPattern = 2048; // pixels
    return _tiles.get(_easel.maker(), tile.key, [&] {
        if (!_nearView) {
            _nearView = partNear(_easel.view().grown(mostZoom * (tilePixels + 4) / _easel.scale()),
                                 *mural.painting);
        }
        const auto [low, high] = tile.pixels;
        SdlPtr<SDL_Surface> image =
            _filler.rasterise(*_nearView, {low / tile.scale, high / tile.scale},
                              wholePixels(high - low, _easel.largestTexture()));
        if (image && mural.pattern.file != nullptr) {
            const Vec2 size =
                (mural.patternSize != Vec2{} ? mural.patternSize
                                             : _cutoutMaker.proportionsOf(mural.pattern)) *
                tile.scale;
            const Vec2 start{mural.patternCorner.x * tile.scale - low.x,
                             high.y - mural.patternCorner.y * tile.scale};
            paintPattern(*image,
                         _cutoutMaker.pattern(mural.pattern, wholePixels(size, largestPattern)),
                         start, size);
        }
        return image;
    });
}

} // namespace cogwick

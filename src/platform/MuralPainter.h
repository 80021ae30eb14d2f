#pragma once

#include "platform/Cutouts.h"
#include "platform/Easel.h"
#include "platform/ShapeFiller.h"
#include "platform/TextureCache.h"

#include <tuple>

namespace cogwick {

/// Paints a mural of any size, from those of its tiles that are in view.
class MuralPainter {
public:
    MuralPainter(Easel& easel, Cutouts& cutoutMaker, const ShapeFiller& filler)
        : _easel(easel), _cutoutMaker(cutoutMaker), _filler(filler) {}

    void paint(const Mural& mural);
    void nextFrame(std::int64_t budgetPixels);
    void forgetTextures() { _tiles.clear(); }

private:
    /// Holding the painting keeps its address from being reused by another.
    using TileKey = std::tuple<std::shared_ptr<const Painting>, float, long, long, Cutouts::Key>;

    struct Tile {
        TileKey key;
        float scale;
        RectF pixels; ///< Whole ones at that scale, with y up.
    };

    template <class Visit>
    void forEachTileInView(const Mural& mural, float scale, Visit visit) const;
    /// Makes what time allows. Returns how many tiles are still missing.
    int makeSomeTiles(const Mural& mural);
    int countMissingTiles(const Mural& mural, float scale);
    const Texture& textureOf(const Mural& mural, const Tile& tile);

    Easel& _easel;
    Cutouts& _cutoutMaker;
    const ShapeFiller& _filler;
    TextureCache<TileKey> _tiles;
    std::optional<Painting>
        _nearView;           ///< Of the mural in hand, so that no tile looks through it all.
    float _settledScale = 0; ///< Of the last frame that needed no other. Its tiles can stand in.
    float _scaleShown = 0;
    bool _hasStoodIn = false; ///< In this frame.
};

} // namespace cogwick

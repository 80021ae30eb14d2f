#pragma once

#include "platform/Cutouts.h"
#include "platform/Easel.h"

#include <tuple>

namespace cogwick {

/// Paints a mural of any size, from those of its tiles that are in view.
class MuralPainter {
public:
    MuralPainter(const Easel& easel, Cutouts& cutoutMaker)
        : _easel(easel), _cutoutMaker(cutoutMaker) {}

    void paint(const Mural& mural);
    void nextFrame() { _tiles.nextFrame(); }
    void forgetTextures() { _tiles.clear(); }

private:
    /// Holding the painting keeps its address from being reused by another.
    using TileKey = std::tuple<std::shared_ptr<const Painting>, float, long, long, Cutouts::Key>;

    void paintTile(const Mural& mural, long column, long row);

    const Easel& _easel;
    Cutouts& _cutoutMaker;
    TextureCache<TileKey> _tiles;
};

} // namespace cogwick

#pragma once

#include "cogwick/core/DrawList.h"
#include "level/LevelDocument.h"

// Cutting an image into tiles.
namespace cogwick {

/// In pixels.
struct TileCut {
    int side = 0;
    int gap = 0;

    /// From "16", or "16 1" for one with a gap.
    static TileCut parse(const std::string& text);
    /// How many whole ones fit along so many pixels.
    int countIn(float pixels) const;
};

/// Of a bitmap: the size at whose borders the picture changes most.
int guessTileSide(const ImageFile& file);

namespace edits {

/// With ids after all others. Returns the first, or nothing if no tile fits in the image. An SVG,
/// whose `imageSize` is nothing, is one tile.
std::optional<std::uint32_t> addTileset(LevelDocument& document, const std::string& image,
                                        std::optional<Vec2> imageSize, TileCut cut);

} // namespace edits
} // namespace cogwick

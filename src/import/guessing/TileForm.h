#pragma once

#include "image/Bitmap.h"

namespace cogwick::maps {

/// What a tile looks like, going by which of its pixels are clear.
struct TileForm {
    enum class Kind : std::uint8_t {
        Unknown, ///< There is no picture to go by.
        Block,
        Shaped, ///< A slope, a slab or a pillar.
        Ledge,  ///< A thin plank along the top.
        Ladder,
        Spikes,
        Ornament
    };

    Kind kind = Kind::Unknown;
    /// These run from (0, 0) at the tile's lower left to (1, 1).
    Polygon ground{}; ///< What could be stood on, for Shaped and Ledge.
    Polygon hull{};   ///< Round all that is drawn. Empty if nothing is.
};

/// `part` is in the image's pixels, and `transparent` a colour that counts as clear.
TileForm formOfTile(const Bitmap& image, const RectF& part, std::optional<Color> transparent);

} // namespace cogwick::maps

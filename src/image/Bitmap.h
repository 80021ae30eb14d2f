#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

/// The decoded pixels of a PNG, JPEG, GIF, BMP or TGA.
struct Bitmap {
    struct Deleter {
        void operator()(Color* pixels) const;
    };

    int width = 0;
    int height = 0;
    std::unique_ptr<Color[], Deleter> pixels; ///< Row by row, from the top left.
};

/// In pixels, from the file's header. Nothing for an SVG, or for a file that is no usable image.
std::optional<Vec2> measureImage(const ImageFile& file);

/// Reads only the header. Throws ImageError if that is unknown, or tells of too many pixels.
void checkBitmapHeader(const ImageFile& file);

/// Throws ImageError.
Bitmap readBitmap(const ImageFile& file);

} // namespace cogwick

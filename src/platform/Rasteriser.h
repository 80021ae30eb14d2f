#pragma once

#include "cogwick/core/DrawList.h"
#include "platform/Sdl.h"

#include <filesystem>

namespace cogwick {

// Pixels from SVG.

/// A band across a picture, counted from its top.
struct Rows {
    int first;
    int end;
};

/// An image from assets/ at exactly that size; or only some rows of that.
SdlPtr<SDL_Surface> rasteriseAsset(const std::filesystem::path& path, PixelSize size,
                                   std::optional<Rows> rows = std::nullopt);

/// In a picture with just room for it. The angle is counter-clockwise.
SdlPtr<SDL_Surface> rasteriseTurnedAsset(const std::filesystem::path& path, PixelSize size,
                                         float radians);

/// With each pixel multiplied by `tint`, alpha too.
SdlPtr<SDL_Surface> tintedImage(SdlPtr<SDL_Surface> image, Color tint);

/// Only for text that we wrote: see image/svg/Simplify.h. Null if it is no SVG.
SdlPtr<SDL_Surface> rasteriseSvg(const std::string& svg);

/// With a clear pixel more on the left and right, and above and below unless it is a band that has
/// more there. They repeat the edge's colours, or smoothing would blend black into them.
SdlPtr<SDL_Surface> withClearBorder(const SDL_Surface& image, bool above = true, bool below = true);

} // namespace cogwick

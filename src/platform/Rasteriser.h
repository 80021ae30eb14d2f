#pragma once

#include "cogwick/core/DrawList.h"
#include "platform/Sdl.h"

#include <filesystem>

namespace cogwick {

// Smooth-edged pixels from vectors. SDL draws polygons jagged, so these all go through SVG.

/// An image from assets/ at exactly that size, inside a clear border of `border` pixels.
SdlPtr<SDL_Surface> rasteriseAsset(const std::filesystem::path& path, PixelSize size, int border);
/// The part of a painting within `area`. Null if none of it is.
SdlPtr<SDL_Surface> rasterisePainting(const Painting& painting, const RectF& area, PixelSize size);
SdlPtr<SDL_Surface> rasteriseRoundedRect(PixelSize size, int radius, Color color);

/// In a picture with just room for it. The angle is counter-clockwise.
SdlPtr<SDL_Surface> rasteriseTurnedAsset(const std::filesystem::path& path, PixelSize size,
                                         float radians);

/// With each pixel multiplied by `tint`, alpha too.
SdlPtr<SDL_Surface> rasteriseTintedAsset(const std::filesystem::path& path, PixelSize size,
                                         Color tint);

/// Only for text that we wrote: see image/svg/Simplify.h. Null if it is no SVG.
SdlPtr<SDL_Surface> rasteriseSvg(const std::string& svg);

/// Repeats the edge's colours in the border, or smoothing would blend black into them.
SdlPtr<SDL_Surface> withClearBorder(SdlPtr<SDL_Surface> image, int border);

} // namespace cogwick

#pragma once

#include "cogwick/core/DrawList.h"
#include "platform/Sdl.h"

namespace cogwick {

// The surfaces here are all RGBA32.

/// Clear all over.
SdlPtr<SDL_Surface> blankImage(PixelSize size);

inline std::span<Color> rowOf(const SDL_Surface& image, int y) {
    return {reinterpret_cast<Color*>(static_cast<char*>(image.pixels) +
                                     std::ptrdiff_t{y} * image.pitch),
            static_cast<std::size_t>(image.w)};
}

inline RectF areaOf(const SDL_Surface& image) {
    return {{}, toVec2({image.w, image.h})};
}

/// An area of an image, in its pixels, after Cutout's `flips` and stretched to `size`.
SdlPtr<SDL_Surface> resampled(const SDL_Surface& image, const RectF& area, unsigned flips,
                              PixelSize size);

/// The size that an image needs so as to have `size` after those flips.
inline PixelSize sizeBefore(unsigned flips, PixelSize size) {
    return (flips & Cutout::FlipDiagonal) != 0 ? PixelSize{size.height, size.width} : size;
}

/// The same pixels after those flips.
SdlPtr<SDL_Surface> flippedImage(SdlPtr<SDL_Surface> image, unsigned flips);

/// Colours a mask with copies of `pattern`, side by side without end. One of them has that
/// `corner` and `size`, in the mask's pixels.
void paintPattern(SDL_Surface& mask, const SDL_Surface& pattern, Vec2 corner, Vec2 size);

} // namespace cogwick

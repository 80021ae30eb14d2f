#pragma once

#include "cogwick/core/DrawList.h"
#include "image/svg/Simplify.h"
#include "platform/Sdl.h"

namespace cogwick {

/// One of a level's own images, decoded. However many sizes it is asked for, it costs little more
/// than the pixels that it gives.
class SourceImage {
public:
    /// Throws ImageError.
    explicit SourceImage(const ImageFile& file);

    /// The width and height of that part, in any unit.
    Vec2 proportionsOf(const Cutout& cutout) const;
    /// Null if the cutout is a part of an SVG, which has no pixels to count by.
    SdlPtr<SDL_Surface> rasterise(const Cutout& cutout, PixelSize size);
    /// Its colour, if it has only one pixel.
    std::optional<Color> onlyPixel() const;
    /// About how many pixels' worth of memory it holds.
    std::int64_t weight() const;
    /// As in svg::Drawing.
    std::string unknownColor() const { return _drawing ? _drawing->unknownColor : ""; }

private:
    SdlPtr<SDL_Surface> drawAnew(PixelSize size);
    SdlPtr<SDL_Surface> drawLargestAffordable() const;
    SdlPtr<SDL_Surface> resample(RectF area, unsigned flips, PixelSize size);

    std::optional<svg::Drawing> _drawing;
    /// What is left for drawing it at each size. After that it is drawn once more, and scaled.
    svg::Cost _allowance = svg::drawingBudget;
    /// Its pixels, then the same at a quarter of the width and height, and so on, as needed.
    std::vector<SdlPtr<SDL_Surface>> _reductions;
};

} // namespace cogwick

#pragma once

#include "cogwick/core/DrawList.h"
#include "platform/Sdl.h"

struct FT_LibraryRec_;

namespace cogwick {

/// What is left of them within the area.
std::vector<Polygon> clippedTo(const RectF& area, const std::vector<Polygon>& outlines);

/// Smooth-edged pixels from outlines. SDL draws polygons jagged, and its SVG reader is ten times
/// slower at a plain colour. So FreeType, which fills the outlines of letters, fills these too.
class ShapeFiller {
public:
    ShapeFiller();

    /// The part of a painting within `area`. Null if none of it is.
    SdlPtr<SDL_Surface> rasterise(const Painting& painting, const RectF& area,
                                  PixelSize size) const;
    SdlPtr<SDL_Surface> roundedRect(PixelSize size, int radius, Color color) const;

private:
    /// The outlines and the area are in the image's pixels, with y up.
    void fill(SDL_Surface& image, const std::vector<Polygon>& outlines, const RectF& area,
              Color color) const;

    std::shared_ptr<FT_LibraryRec_> _library;
};

} // namespace cogwick

#pragma once

#include "cogwick/core/DrawList.h"
#include "platform/Sdl.h"

#include <map>

namespace cogwick {

/// Makes the pixels of a level's own images.
class Cutouts {
public:
    /// A placeholder if the image can't be decoded. For `border`, see rasteriseAsset().
    SdlPtr<SDL_Surface> rasterise(const Cutout& cutout, PixelSize size, int border);

private:
    const SDL_Surface* decoded(const ImageFile& file);

    std::map<std::uint64_t, SdlPtr<SDL_Surface>> _sheets; ///< By identity.
    std::int64_t _pixels = 0;
};

} // namespace cogwick

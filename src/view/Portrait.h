#pragma once

#include "cogwick/game/Catalogue.h"
#include "platform/DataFolders.h"

namespace cogwick {

/// One entity as the game draws it, on a clear ground.
struct Portrait {
    std::string png;
    Vec2 imageSize;  ///< In pixels.
    Vec2 entitySize; ///< In m.
};

/// The object must be at the origin. It stands on the middle of the picture's lower edge, or is at
/// the centre if it hangs or floats. Nothing if it can't be made from its defaults.
std::optional<Portrait> portraitOf(const LevelObject& object, const Catalogue& catalogue,
                                   const DataFolders& data, float pixelsPerMetre);

} // namespace cogwick

#pragma once

#include "platform/DataFolders.h"
#include "platform/Sdl.h"

#include <string>

namespace cogwick {

/// Everything that decides the pixels of a text.
struct TextKey {
    std::string text;
    int pixelSize;
    int wrapPixels;
    int align; ///< As TTF_SetFontWrappedAlign takes it.

    auto operator<=>(const TextKey&) const = default;
};

/// A text is in the game's font if that has all its letters, or else in the fallback, which comes
/// with the game too. Other scripts borrow a font from the system.
class Fonts {
public:
    explicit Fonts(const DataFolders& data);
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// In white. Null if the text has nothing to show.
    SdlPtr<SDL_Surface> rasterise(const TextKey& key, int largestSide);

private:
    SdlPtr<TTF_Font> _main;
    SdlPtr<TTF_Font> _fallback;
};

} // namespace cogwick

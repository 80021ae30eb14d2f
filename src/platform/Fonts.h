#pragma once

#include "platform/DataFolders.h"
#include "platform/Sdl.h"
#include "platform/SystemFonts.h"

#include <map>

namespace cogwick {

/// Everything that decides the pixels of a text.
struct TextKey {
    std::string text;
    int pixelSize;
    int wrapPixels;
    int align; ///< As TTF_SetFontWrappedAlign takes it.

    auto operator<=>(const TextKey&) const = default;
};

class Fonts {
public:
    explicit Fonts(const DataFolders& data);
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// In white. Null if the text has nothing to show.
    SdlPtr<SDL_Surface> rasterise(const TextKey& key, int largestSide);

private:
    TTF_Font* fontFor(const std::string& text);

    SdlPtr<TTF_Font> _main;
    SdlPtr<TTF_Font> _fallback;
    std::map<FontFace, SdlPtr<TTF_Font>> _borrowed; ///< From the system, for other scripts.
};

} // namespace cogwick

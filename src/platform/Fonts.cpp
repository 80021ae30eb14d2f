#include "platform/Fonts.h"

#include "core/PlainText.h"
#include "platform/DataFiles.h"

#include <sstream>

namespace cogwick {
namespace {

SdlPtr<TTF_Font> open(const std::filesystem::path& path) {
    constexpr int anySize = 16;
    return owned(TTF_OpenFont(path.c_str(), anySize), "open the font " + path.string());
}

/// Newlines break lines; other control characters show as escapes.
std::string showable(std::string_view text) {
    const std::size_t newline = text.find('\n');
    return newline == std::string_view::npos
               ? printable(text)
               : printable(text.substr(0, newline)) + '\n' + showable(text.substr(newline + 1));
}

int widestLine(TTF_Font* font, const std::string& text) {
    int widest = 0;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        int width = 0;
        TTF_SizeUTF8(font, line.c_str(), &width, nullptr);
        widest = std::max(widest, width);
    }
    return widest;
}

bool hasEveryLetter(TTF_Font* font, const std::string& text) {
    const std::unique_ptr<char, void (*)(void*)> wide(
        SDL_iconv_string(SDL_BYTEORDER == SDL_LIL_ENDIAN ? "UTF-32LE" : "UTF-32BE", "UTF-8",
                         text.c_str(), text.size() + 1),
        SDL_free);
    for (const auto* letter = reinterpret_cast<const Uint32*>(wide.get());
         letter != nullptr && *letter != 0; ++letter) {
        if (*letter != '\n' && TTF_GlyphIsProvided32(font, *letter) == 0) {
            return false;
        }
    }
    return true;
}

} // namespace

Fonts::Fonts() {
    if (TTF_Init() != 0) {
        throwSdlError("start SDL_ttf");
    }
    _main = open(fontFile());
    _fallback = open(fallbackFontFile());
}

Fonts::~Fonts() {
    _main.reset();
    _fallback.reset();
    TTF_Quit();
}

SdlPtr<SDL_Surface> Fonts::rasterise(const TextKey& key) {
    constexpr int largestSide = 4096; // pixels that any renderer can hold
    const std::string text = showable(key.text);
    TTF_Font* font = hasEveryLetter(_main.get(), text) ? _main.get() : _fallback.get();
    TTF_SetFontSize(font, key.pixelSize);
    TTF_SetFontWrappedAlign(font, key.align);
    // Asked to wrap, SDL_ttf pads even a short line to the full width.
    const int width = widestLine(font, text);
    const int limit = key.wrapPixels > 0 ? std::min(key.wrapPixels, largestSide) : largestSide;
    SdlPtr<SDL_Surface> surface(TTF_RenderUTF8_Blended_Wrapped(
        font, text.c_str(), {255, 255, 255, 255}, width > limit ? static_cast<Uint32>(limit) : 0));
    if (surface) {
        surface->h = std::min(surface->h, largestSide);
        SDL_SetClipRect(surface.get(), nullptr);
    }
    return surface;
}

} // namespace cogwick

#include "platform/Fonts.h"

#include "core/PlainText.h"
#include "os/Host.h"

#include <utf8.h>

#include <algorithm>
#include <sstream>

namespace cogwick {
namespace {

constexpr int anySize = 16;

SdlPtr<TTF_Font> open(const std::filesystem::path& path) {
    return owned(TTF_OpenFont(path.string().c_str(), anySize), "open the font " + path.string());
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

std::ptrdiff_t lettersMissing(TTF_Font* font, const std::u32string& letters) {
    return std::ranges::count_if(letters, [font](char32_t letter) {
        return letter != '\n' && TTF_GlyphIsProvided32(font, letter) == 0;
    });
}

/// The system's font that lacks the fewest. Null if none does better than ours.
SdlPtr<TTF_Font> borrowFor(const std::u32string& letters, TTF_Font* ours) {
    std::ptrdiff_t fewest = lettersMissing(ours, letters);
    SdlPtr<TTF_Font> best;
    for (const os::FontFile& file :
         fewest > 0 ? os::fontsFor(letters) : std::vector<os::FontFile>()) {
        SdlPtr<TTF_Font> font(TTF_OpenFontIndex(file.path.string().c_str(), anySize, file.index));
        if (font && lettersMissing(font.get(), letters) < fewest) {
            fewest = lettersMissing(font.get(), letters);
            best = std::move(font);
        }
    }
    return best;
}

} // namespace

Fonts::Fonts(const DataFolders& data) {
    if (TTF_Init() != 0) {
        throwSdlError("start SDL_ttf");
    }
    _main = open(data.font());
    _fallback = open(data.fallbackFont());
}

Fonts::~Fonts() {
    _main.reset();
    _fallback.reset();
    TTF_Quit();
}

SdlPtr<SDL_Surface> Fonts::rasterise(const TextKey& key, int largestSide) {
    const std::string text = showable(key.text);
    const std::u32string letters = utf8::utf8to32(utf8::replace_invalid(text));
    TTF_Font* ours = lettersMissing(_main.get(), letters) == 0 ? _main.get() : _fallback.get();
    const SdlPtr<TTF_Font> borrowed = borrowFor(letters, ours);
    TTF_Font* font = borrowed ? borrowed.get() : ours;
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

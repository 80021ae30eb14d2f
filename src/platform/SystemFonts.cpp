#include "platform/SystemFonts.h"

#include <SDL_endian.h>
#include <SDL_stdinc.h>
#include <fontconfig/fontconfig.h>

#include <memory>

namespace cogwick {
namespace {

template <class T>
using FcPtr = std::unique_ptr<T, void (*)(T*)>;

} // namespace

std::u32string lettersOf(const std::string& text) {
    const std::unique_ptr<char, void (*)(void*)> wide(
        SDL_iconv_string(SDL_BYTEORDER == SDL_LIL_ENDIAN ? "UTF-32LE" : "UTF-32BE", "UTF-8",
                         text.c_str(), text.size() + 1),
        SDL_free);
    return wide ? reinterpret_cast<const char32_t*>(wide.get()) : U"";
}

std::optional<FontFace> systemFontFor(const std::u32string& letters) {
    const FcPtr<FcConfig> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const FcPtr<FcCharSet> wanted(FcCharSetCreate(), FcCharSetDestroy);
    const FcPtr<FcPattern> pattern(FcPatternCreate(), FcPatternDestroy);
    if (!config || !wanted || !pattern) {
        return std::nullopt;
    }
    for (const char32_t letter : letters) {
        FcCharSetAddChar(wanted.get(), letter);
    }
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
    FcResult result = FcResultNoMatch;
    const FcPtr<FcPattern> match(FcFontMatch(config.get(), pattern.get(), &result),
                                 FcPatternDestroy);
    FcChar8* file = nullptr;
    FontFace face;
    FcBool hasOutlines = FcFalse; // A font of bitmaps, such as emoji, comes in one size only.
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch ||
        FcPatternGetBool(match.get(), FC_OUTLINE, 0, &hasOutlines) != FcResultMatch ||
        hasOutlines == FcFalse) {
        return std::nullopt;
    }
    face.file = reinterpret_cast<const char*>(file);
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &face.index);
    return face;
}

} // namespace cogwick

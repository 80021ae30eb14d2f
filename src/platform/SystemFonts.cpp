#include "platform/SystemFonts.h"

#include <fontconfig/fontconfig.h>

#include <memory>

namespace cogwick {
namespace {

template <class T>
using FcPtr = std::unique_ptr<T, void (*)(T*)>;

} // namespace

SdlPtr<TTF_Font> openSystemFontFor(const std::u32string& letters, int pixelSize) {
    // Kept, because listing the system's fonts is the slow part.
    static const FcPtr<FcConfig> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const FcPtr<FcCharSet> wanted(FcCharSetCreate(), FcCharSetDestroy);
    const FcPtr<FcPattern> pattern(FcPatternCreate(), FcPatternDestroy);
    if (!config || !wanted || !pattern) {
        return nullptr;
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
    FcBool hasOutlines = FcFalse; // A font of bitmaps, such as emoji, comes in one size only.
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch ||
        FcPatternGetBool(match.get(), FC_OUTLINE, 0, &hasOutlines) != FcResultMatch ||
        hasOutlines == FcFalse) {
        return nullptr;
    }
    int index = 0; // Within a collection.
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
    return SdlPtr<TTF_Font>(
        TTF_OpenFontIndex(reinterpret_cast<const char*>(file), pixelSize, index));
}

} // namespace cogwick

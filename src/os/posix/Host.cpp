#include "os/Host.h"

#include <SDL.h>
#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <memory>

namespace cogwick::os {
namespace {

template <class T>
using FcPtr = std::unique_ptr<T, void (*)(T*)>;

/// Empty if the variable is unset.
std::filesystem::path pathInVariable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// The Xft.dpi that desktops set, or else the X server's own figure. SDL would give the monitor's
/// true density, which isn't what the user chose. Xlib is loaded as SDL loads it, only if it is
/// used.
float dpiUnderX11() {
    const std::unique_ptr<void, void (*)(void*)> xlib(SDL_LoadObject("libX11.so.6"),
                                                      SDL_UnloadObject);
    const auto call = [&]<class Result>(Result /*type*/, const char* name, auto... arguments) {
        return reinterpret_cast<Result (*)(decltype(arguments)...)>(
            SDL_LoadFunction(xlib.get(), name))(arguments...);
    };
    const char* const noText = nullptr;
    void* display = xlib ? call(static_cast<void*>(nullptr), "XOpenDisplay", noText) : nullptr;
    if (display == nullptr) {
        return 0;
    }
    constexpr double millimetresPerInch = 25.4;
    const char* chosen = call(noText, "XGetDefault", display, "Xft", "dpi");
    const double dpi = chosen != nullptr
                           ? SDL_atof(chosen)
                           : millimetresPerInch * call(0, "XDisplayHeight", display, 0) /
                                 std::max(call(0, "XDisplayHeightMM", display, 0), 1);
    call(0, "XCloseDisplay", display);
    return static_cast<float>(dpi);
}

} // namespace

void prepareProcess() {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"); // It is an ordinary window.
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0"); // Or sdl2-compat hides the scale.
}

void reportFailure(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
}

bool isBeingDebugged() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (word == "TracerPid:") {
            return status >> word && word != "0";
        }
    }
    return false;
}

std::filesystem::path userFolder(const std::string& name) {
#ifdef __APPLE__
    const std::filesystem::path inHome = "Library/Application Support";
#else
    const std::filesystem::path inHome = ".local/share";
#endif
    // SDL takes an empty variable for the root, where the XDG rules say to pass it over.
    for (const std::filesystem::path& data :
         {pathInVariable("XDG_DATA_HOME"), pathInVariable("HOME") / inHome}) {
        if (data.is_absolute()) {
            return data / name;
        }
    }
    return {};
}

std::vector<FontFile> fontsFor(const std::u32string& letters) {
    // Kept, because listing the system's fonts is the slow part.
    static const FcPtr<FcConfig> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const FcPtr<FcCharSet> wanted(FcCharSetCreate(), FcCharSetDestroy);
    const FcPtr<FcPattern> pattern(FcPatternCreate(), FcPatternDestroy);
    if (!config || !wanted || !pattern) {
        return {};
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
        return {};
    }
    int index = 0;
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
    return {{reinterpret_cast<const char*>(file), index}};
}

float desktopScale() {
    constexpr float usualDpi = 96;
    constexpr float largest = 4;
    const float scale =
        std::string_view(SDL_GetCurrentVideoDriver()) == "x11" ? dpiUnderX11() / usualDpi : 1;
    return scale > 1 ? std::min(std::round(4 * scale) / 4, largest) : 1;
}

} // namespace cogwick::os

#include "platform/DataFiles.h"

#include <SDL_filesystem.h>

#include <memory>

namespace cogwick {

std::filesystem::path dataFolder() {
    return COGWICK_DATA_FOLDER;
}
std::filesystem::path userFolder() {
    if (const char* home = std::getenv("COGWICK_HOME"); home != nullptr && *home != 0) {
        return home;
    }
    const std::unique_ptr<char, void (*)(void*)> path(SDL_GetPrefPath("", "cogwick"), SDL_free);
    return path ? path.get() : "";
}
std::filesystem::path fontFile() {
    return COGWICK_FONT;
}
std::filesystem::path fallbackFontFile() {
    return COGWICK_FALLBACK_FONT;
}

} // namespace cogwick

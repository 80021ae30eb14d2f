#include "platform/DataFiles.h"

#include <SDL_filesystem.h>

#include <cstdlib>
#include <memory>

namespace cogwick {
namespace {

std::filesystem::path takePath(char* fromSdl) {
    const std::unique_ptr<char, void (*)(void*)> text(fromSdl, SDL_free);
    return text ? text.get() : "";
}

/// Found from the program's own place, so that the prefix can be moved. Empty in a build tree.
const std::filesystem::path& installedFolder() {
    static const std::filesystem::path folder = [] {
        const auto beside = (takePath(SDL_GetBasePath()) / COGWICK_BIN_TO_DATA).lexically_normal();
        std::error_code error;
        return beside.is_absolute() && is_directory(beside / "assets", error)
                   ? beside
                   : std::filesystem::path();
    }();
    return folder;
}

/// Empty if the variable is unset.
std::filesystem::path pathInVariable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path font(const std::filesystem::path& onTheSystem) {
    return installedFolder().empty() ? onTheSystem
                                     : installedFolder() / "fonts" / onTheSystem.filename();
}

} // namespace

std::filesystem::path dataFolder() {
    return installedFolder().empty() ? COGWICK_DATA_FOLDER : installedFolder();
}

bool isInstalledFile(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path inside =
        weakly_canonical(absolute(path, error), error)
            .lexically_relative(weakly_canonical(installedFolder(), error));
    return !installedFolder().empty() && !inside.empty() && *inside.begin() != "..";
}

std::filesystem::path userFolder() {
    if (std::filesystem::path chosen = pathInVariable("COGWICK_HOME"); !chosen.empty()) {
        return chosen;
    }
#ifdef __linux__
    // SDL takes an empty variable for the root, where the XDG rules say to pass it over.
    for (const std::filesystem::path& data :
         {pathInVariable("XDG_DATA_HOME"), pathInVariable("HOME") / ".local/share"}) {
        if (data.is_absolute()) {
            return data / "cogwick";
        }
    }
    return {};
#else
    return takePath(SDL_GetPrefPath("", "cogwick"));
#endif
}

std::filesystem::path fontFile() {
    return font(COGWICK_FONT);
}

std::filesystem::path fallbackFontFile() {
    return font(COGWICK_FALLBACK_FONT);
}

} // namespace cogwick

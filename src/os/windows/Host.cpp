// ports/windows/cogwick.manifest makes every narrow string UTF-8: arguments, variables and paths.

#include "os/Host.h"

#include <SDL.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <windows.h>

#include <cstdlib>

// A Windows shell leaves *.json for the program to expand. This asks mingw-w64's start-up code to.
extern "C" {
int _dowildcard = -1;
}

namespace cogwick::os {
namespace {

bool canBeRead = true; ///< Whether stderr leads to a terminal or a file.

bool leadsSomewhere(DWORD standardHandle) {
    return GetFileType(GetStdHandle(standardHandle)) != FILE_TYPE_UNKNOWN;
}

} // namespace

// A program with a window is given no console, even by a terminal. What was redirected is kept.
void prepareProcess() {
    const bool hasOutput = leadsSomewhere(STD_OUTPUT_HANDLE);
    const bool hasErrors = leadsSomewhere(STD_ERROR_HANDLE);
    const bool hasConsole = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    canBeRead = hasErrors || hasConsole;
    for (const auto& [stream, isOpen] :
         {std::pair(stdout, hasOutput), std::pair(stderr, hasErrors)}) {
        if (!isOpen) {
            std::freopen(hasConsole ? "CONOUT$" : "NUL", "w+", stream);
        }
        if (_isatty(_fileno(stream)) == 0) { // The same bytes as on other systems.
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
}

void reportFailure(const std::string& message) {
    if (canBeRead) {
        fmt::print(stderr, "{}\n", message); // Unlike fprintf, it knows a console's encoding.
    } else {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game has stopped", message.c_str(),
                                 nullptr);
    }
}

bool isBeingDebugged() {
    return IsDebuggerPresent() != 0;
}

std::filesystem::path userFolder(const std::string& name) {
    const char* data = std::getenv("APPDATA");
    return data != nullptr && *data != 0 ? std::filesystem::path(data) / name : "";
}

std::vector<FontFile> fontsFor(const std::u32string& /*letters*/) {
    const char* windows = std::getenv("WINDIR");
    std::vector<FontFile> fonts;
    // Those that come with Windows, for Chinese, Japanese, Korean, India's scripts, Thai and more.
    for (const char* name : {"segoeui.ttf", "msyh.ttc", "YuGothR.ttc", "malgun.ttf", "Nirmala.ttf",
                             "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf", "seguisym.ttf"}) {
        fonts.push_back(
            {std::filesystem::path(windows != nullptr ? windows : "") / "Fonts" / name});
    }
    return fonts;
}

float desktopScale() {
    return 1;
}

} // namespace cogwick::os

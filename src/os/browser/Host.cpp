// Module.page is in ports/browser/page/game.js.

#include "os/Host.h"

#include <SDL.h>
#include <emscripten.h>
#include <emscripten/html5.h>

#include <utility>

// Our own JavaScript uses the first. SDL 2.26 uses the others, and doesn't say so.
EM_JS_DEPS(cogwick, "$UTF8ToString,$autoResumeAudioContext,$dynCall,$stringToUTF8");

// clang-format off
EM_JS(void, pageShowFailure, (const char* message), { Module.page.showFailure(UTF8ToString(message)); });
EM_JS(void, pageSetFullScreen, (bool wanted), { Module.page.setFullScreen(!!wanted); });
EM_JS(void, pageSetUnsaved, (bool has), { Module.page.hasUnsavedWork = !!has; });
EM_JS(int, pageLetterAt, (int usLetter), { return Module.page.letterAt(usLetter); });
EM_JS(void, pageDownload, (const char* name, const char* bytes, int size), {
    Module.page.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
});
EM_JS(void, pageCopyText, (const char* text), { Module.page.copyText(UTF8ToString(text)); });
// clang-format on

namespace cogwick::os {
namespace {

/// The one window's frames. A page has one canvas.
struct Loop {
    std::function<std::optional<Pace>()> frame;
    Pace pace;
    double lastFrame = 0; ///< ms
    bool isRequested = false;
} loop;

bool isDue(double now) {
    constexpr double slack = 4; // ms, as the monitor's frames don't come exactly on time
    const double waited = now - loop.lastFrame + slack;
    SDL_PumpEvents();
    if (loop.pace.isIdle && SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) == SDL_FALSE) {
        return waited >= longestNap;
    }
    return loop.pace.cap == 0 || waited >= 1000.0 / loop.pace.cap;
}

void runFrame() {
    std::optional<Pace> pace;
    try {
        pace = loop.frame();
    } catch (const std::exception& error) {
        pageShowFailure(error.what());
    }
    loop.pace = pace.value_or(Pace{});
    if (!pace) {
        loop.frame = nullptr;
    }
}

bool onAnimationFrame(double now, void* /*nothing*/) {
    if (loop.frame && isDue(now)) {
        loop.lastFrame = now;
        runFrame();
    }
    return true;
}

} // namespace

void prepareProcess() {}

void reportFailure(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
}

bool isBeingDebugged() {
    return false;
}

std::filesystem::path userFolder(const std::string& name) {
    return "/" + name;
}

std::vector<FontFile> fontsFor(const std::u32string& /*letters*/) {
    return {}; // A page may not read them.
}

float desktopScale() {
    return 1;
}

SDL_Keycode keyAt(SDL_Scancode place) {
    return pageLetterAt(SDL_GetKeyFromScancode(place)); // SDL knows only the US layout here.
}

// Of the whole page, so that its own dialogs can still show.
void setFullScreen(SDL_Window* /*window*/, bool wanted) {
    pageSetFullScreen(wanted);
}

bool canQuit() {
    return false;
}

void setHasUnsavedWork(bool has) {
    pageSetUnsaved(has);
}

Download downloader() {
    return [](const std::string& name, const std::string& bytes) {
        pageDownload(name.c_str(), bytes.data(), static_cast<int>(bytes.size()));
    };
}

std::string siteAddress() {
    return emscripten_run_script_string("location.href");
}

void copyText(const std::string& text) {
    pageCopyText(text.c_str());
}

void runFrames(SDL_Window* /*window*/, std::function<std::optional<Pace>()> frame) {
    loop.frame = std::move(frame);
    if (!std::exchange(loop.isRequested, true)) {
        emscripten_request_animation_frame_loop(onAnimationFrame, nullptr);
    }
}

/// The page calls this before a command that opens another window, and when it is left.
extern "C" EMSCRIPTEN_KEEPALIVE void closeWindow() {
    if (loop.frame) {
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
        runFrame();
        loop.frame = nullptr;
    }
}

/// The page has put it in the file system first.
extern "C" EMSCRIPTEN_KEEPALIVE void fileDropped(const char* path) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
}

extern "C" EMSCRIPTEN_KEEPALIVE void fullScreenChanged(bool isFull) {
    SDL_Event event{.user = {.type = fullScreenEvent, .code = isFull ? 1 : 0}};
    SDL_PushEvent(&event);
}

} // namespace cogwick::os

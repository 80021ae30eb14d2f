// What is alike on every desktop.

#include "os/Host.h"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>

namespace cogwick::os {
namespace {

std::chrono::microseconds frameTime(SDL_Window* window, const Pace& pace) {
    constexpr int usualRefreshRate = 60;
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    const double refreshRate = mode.refresh_rate > 0 ? mode.refresh_rate : usualRefreshRate;
    // VSync may not work, so this paces too, but a little faster, so as never to fight one that
    // does.
    const double synced = pace.vsync ? refreshRate * 1.1 : refreshRate;
    const double rate =
        pace.cap == 0 || (pace.vsync && pace.cap >= refreshRate) ? synced : pace.cap;
    return std::chrono::microseconds(std::lround(1e6 / rate));
}

} // namespace

SDL_Keycode keyAt(SDL_Scancode place) {
    return SDL_GetKeyFromScancode(place);
}

void setFullScreen(SDL_Window* window, bool wanted) {
    SDL_SetWindowFullscreen(window, wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool canQuit() {
    return true;
}

void setHasUnsavedWork(bool /*has*/) {}

Download downloader() {
    return {};
}

std::string siteAddress() {
    return "";
}

void copyText(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

// The only loop that waits. All else is done a frame at a time.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the browser's keeps it
void runFrames(SDL_Window* window, std::function<std::optional<Pace>()> frame) {
    std::chrono::steady_clock::time_point next;
    while (const std::optional<Pace> pace = frame()) {
        next = std::max(next + frameTime(window, *pace), std::chrono::steady_clock::now());
        std::this_thread::sleep_until(next);
        if (pace->isIdle) {
            SDL_WaitEventTimeout(nullptr, longestNap);
        }
    }
}

} // namespace cogwick::os

#pragma once

#include <SDL_events.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// What the game needs of the system around it, beyond SDL. It is in browser/, or in desktop/ with
// posix/ or windows/.
namespace cogwick::os {

/// Comes first, before anything is printed or SDL starts.
void prepareProcess();
/// On stderr, and where nobody can see that, in some other way.
void reportFailure(const std::string& message);

/// Whether a debugger is attached, as far as the system will say.
bool isBeingDebugged();

/// The usual place for the saves of a game of that name. Empty if there is none.
std::filesystem::path userFolder(const std::string& name);

struct FontFile {
    std::filesystem::path path;
    int index = 0; ///< Within a collection.
};
/// Installed fonts that may have these letters, the likeliest first.
std::vector<FontFile> fontsFor(const std::u32string& letters);

/// How much larger the desktop wants things, beyond what SDL's count of pixels already says.
float desktopScale();
/// What the keyboard's layout has at that place.
SDL_Keycode keyAt(SDL_Scancode place);

void setFullScreen(SDL_Window* window, bool wanted);
/// The type of an event whose `user.code` is 1 or 0, for when the player has gone to or from full
/// screen by the system's own means.
inline constexpr Uint32 fullScreenEvent = SDL_USEREVENT;

/// A page can't close itself, so it has no "Quit".
bool canQuit();
/// Closing a page is no event that the game can refuse, so the page must know when to ask first.
void setHasUnsavedWork(bool has);
/// Hands the player a file. It is empty where saved files are theirs already.
using Download = std::function<void(const std::string& name, const std::string& bytes)>;
Download downloader();

/// Of the page that the game runs in. Empty on a desktop.
std::string siteAddress();
/// To the system's clipboard. A browser may refuse, and then its page shows the text.
void copyText(const std::string& text);

/// How soon the next frame is wanted.
struct Pace {
    int cap = 0; ///< Frames a second. Zero means the monitor's rate.
    bool vsync = true;
    bool isIdle = false; ///< Nothing moves until there is an event.
};
inline constexpr int longestNap = 60; ///< In ms while idle: soon enough to notice a saved level.

/// Calls `frame` until it returns nothing. A browser must have its turn in between, so there this
/// returns at once, and `frame` must own all that it uses.
void runFrames(SDL_Window* window, std::function<std::optional<Pace>()> frame);

} // namespace cogwick::os

#pragma once

#include "support/Process.h"

#include <functional>
#include <optional>

namespace cogwick {

inline constexpr unsigned accentColor = 0xFFC247; ///< A menu's title has far more than the hero.
inline constexpr unsigned grassColor = 0x3F8F72;

/// What differs from one person's desk to the next.
struct Desk {
    std::string layout = "us";
    std::string screen = "1280x720";
    int dpi = 96;
    std::string settings; ///< The text of settings.json, if there is one.
    std::string renderer = "software";
};

/// The real program in a real window, on an X server of its own.
class Desktop {
public:
    explicit Desktop(std::vector<std::string> arguments, const Desk& desk = {});

    /// Sends real input.
    void xdotool(std::vector<std::string> arguments) const;
    /// How many pixels of the screen have exactly that colour, given as 0xRRGGBB.
    int pixelsOf(unsigned color) const;
    const std::string& window() const { return _window; }
    std::string home() const { return _home.path(""); }
    Process& game() { return *_game; }

private:
    ScratchFolder _home;
    Process _server;
    std::string _display;
    std::optional<Process> _game;
    std::string _window;
};

/// Asks again and again, for up to a minute. A slow machine only makes it take longer.
bool eventually(const std::function<bool()>& holds);

} // namespace cogwick

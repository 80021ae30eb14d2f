#include "support/Desktop.h"

#include <thread>

namespace cogwick {

bool eventually(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    return true;
}

Desktop::Desktop(std::vector<std::string> arguments, const Desk& desk)
    : _server({"Xvfb", "-displayfd", "1", "-screen", "0", desk.screen + "x24", "-dpi",
               std::to_string(desk.dpi), "-nolisten", "tcp", "-noreset"}) {
    if (!eventually([&] { return _server.outputSoFar().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb didn't start");
    }
    _display = ":" + std::to_string(std::stoi(_server.outputSoFar()));
    xdotool({"key", "shift"}); // The layout goes to the keyboard that was used last.
    Process({"setxkbmap", desk.layout}, _display).finish();
    if (!desk.settings.empty()) {
        _home.write("settings.json", desk.settings);
    }
    arguments.insert(arguments.begin(), {"COGWICK_HOME=" + home(),
                                         "SDL_RENDER_DRIVER=" + desk.renderer, COGWICK_PROGRAM});
    _game.emplace(arguments, _display);
    const bool opened = eventually([&] {
        _window = Process({"xdotool", "search", "--onlyvisible", "--name", "Cogwick"}, _display)
                      .finish()
                      .out;
        return !_window.empty();
    });
    if (!opened) {
        throw std::runtime_error("no window opened");
    }
    _window.pop_back();
    xdotool({"windowfocus", _window});
}

void Desktop::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    Process(arguments, _display).finish();
}

int Desktop::pixelsOf(unsigned color) const {
    const std::string pixels =
        Process({"import", "-silent", "-window", "root", "-depth", "8", "rgb:-"}, _display)
            .finish()
            .out;
    const std::string wanted{static_cast<char>(color >> 16U), static_cast<char>(color >> 8U),
                             static_cast<char>(color)};
    int count = 0;
    for (std::size_t at = pixels.find(wanted); at != std::string::npos;
         at = pixels.find(wanted, at + 1)) {
        count += at % 3 == 0 ? 1 : 0;
    }
    return count;
}

} // namespace cogwick

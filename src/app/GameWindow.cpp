#include "app/GameWindow.h"

#include "core/PlainText.h"
#include "tools/editor/EditorScreen.h"
#include "tools/inspector/Inspector.h"
#include "ui/FrameClock.h"

namespace cogwick {

GameWindow::GameWindow(const Game& game, const std::string& subject, bool inspectorOpen)
    : _window(subject.empty() ? game.name : game.name + ": " + printable(subject), game.data),
      _shell(_window, {.game = game,
                       .makeInspector =
                           [this, inspectorOpen] {
                               return std::make_unique<Inspector>(
                                   _window.renderer(), _window.pixelRatio(), inspectorOpen);
                           },
                       .showEditor = showEditor}) {}

// The only loop that waits. All else is done a frame at a time.
void GameWindow::run(bool catchUp) {
    constexpr std::chrono::milliseconds longestNap{60}; // Soon enough to notice a saved level.
    FrameClock clock(catchUp);
    while (_shell.isRunning()) {
        _shell.frame(clock.advanceTo(std::chrono::steady_clock::now()));
        _window.waitForNextFrame();
        if (_shell.isIdle()) {
            _window.waitForEvent(longestNap);
        }
    }
    _shell.close();
}

} // namespace cogwick

#include "app/GameWindow.h"

#include "core/PlainText.h"
#include "os/Host.h"
#include "tools/editor/EditorScreen.h"
#include "tools/inspector/Inspector.h"
#include "ui/FrameClock.h"

namespace cogwick {

GameWindow::GameWindow(const Game& game, const std::string& subject, bool inspectorOpen)
    : _window(subject.empty() ? game.name : game.name + ": " + printable(subject), game.data),
      _shell(_window, {.game = game,
                       .makeInspector =
                           [this, inspectorOpen, folder = game.userFolder] {
                               return std::make_unique<Inspector>(_window.renderer(), folder,
                                                                  inspectorOpen);
                           },
                       .showEditor = showEditor}) {}

void GameWindow::run(bool catchUp) {
    os::runFrames(_window.sdl(),
                  [self = shared_from_this(),
                   clock = FrameClock(catchUp)]() mutable -> std::optional<os::Pace> {
                      Shell& shell = self->_shell;
                      shell.frame(clock.advanceTo(std::chrono::steady_clock::now()));
                      if (!shell.isRunning()) {
                          shell.close();
                          return std::nullopt;
                      }
                      const DisplayMode& mode = shell.settings().display;
                      return os::Pace{mode.frameCap, mode.vsync, shell.isIdle()};
                  });
}

} // namespace cogwick

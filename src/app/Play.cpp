#include "app/Commands.h"
#include "app/Files.h"
#include "core/PlainText.h"
#include "replay/Report.h"
#include "ui/FrameClock.h"
#include "ui/PlayScreen.h"

namespace cogwick {

int play(const PlayOptions& options) {
    const std::shared_ptr<const Level> level = loadLevel(options.level);
    std::optional<InputScript> script = loadScript(options.input);

    Window window(level->name.empty() ? "Cogwick" : "Cogwick: " + printable(level->name));
    PlayScreen screen(window, level, std::move(script), options.colliders);
    FrameClock clock(options.catchUp);
    while (screen.isOpen()) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            screen.handle(event);
        }
        screen.advance(clock.advanceTo(std::chrono::steady_clock::now()));
        screen.render();
        window.present();
    }
    if (options.input) {
        fmt::print("{}\n", summaryOf(screen.scene()));
    }
    return exitDone;
}

} // namespace cogwick

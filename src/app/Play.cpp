#include "app/Commands.h"
#include "app/Files.h"
#include "core/PlainText.h"
#include "replay/Report.h"
#include "tools/Inspector.h"
#include "ui/PlayScreen.h"

namespace cogwick {

int play(const PlayOptions& options) {
    const SessionDef def{.level = loadLevel(options.level),
                         .script = loadScript(options.input),
                         .recordTo = options.record};
    requireSeparateFiles({findLevel(options.level).string(), options.input}, {options.record});

    Window window(def.level->name.empty() ? "Cogwick" : "Cogwick: " + printable(def.level->name));
    Inspector inspector(window.renderer(), window.pixelRatio(), options.inspector);
    PlayScreen screen(window, def, inspector, options.catchUp);
    screen.session().view().overlay.shown = options.colliders;
    screen.session().time().setPaused(options.paused);
    screen.session().saveRecording(); // A bad path should fail now, and not after the run.
    screen.run();
    if (options.input) {
        fmt::print("{}\n", summaryOf(screen.session().scene()));
    }
    return exitDone;
}

} // namespace cogwick

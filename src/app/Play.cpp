#include "app/Commands.h"
#include "app/Files.h"
#include "app/Windowed.h"
#include "core/PlainText.h"
#include "replay/Report.h"
#include "ui/screens/PlayScreen.h"
#include "ui/screens/TitleScreen.h"

namespace cogwick {

int title() {
    Windowed game("Cogwick");
    game.shell.show<TitleScreen>();
    game.shell.run();
    return exitDone;
}

int play(const PlayOptions& options) {
    const std::filesystem::path file = findLevel(options.level);
    const ReadResult read = readAndReport(options.level);
    const SessionDef def{
        .level = read.level, .script = loadScript(options.input), .recordTo = options.record};
    requireSeparateFiles({file.string(), options.input}, {options.record});

    Windowed game(def.level->name.empty() ? "Cogwick" : "Cogwick: " + printable(def.level->name),
                  options.inspector, options.catchUp);
    auto& screen = game.shell.show<PlayScreen>(def, LevelOrigin{file, read.files});
    screen.session().view().overlay.shown = options.colliders;
    screen.session().time().setPaused(options.paused);
    screen.session().saveRecording(); // A bad path should fail now, and not after the run.
    game.shell.run();
    if (options.input) { // A script's screen has no way out but to quit, so it is still there.
        fmt::print("{}\n", summaryOf(screen.session().scene()));
    }
    return exitDone;
}

} // namespace cogwick

#include "app/Commands.h"
#include "app/Files.h"
#include "app/Outputs.h"
#include "app/Windowed.h"
#include "core/PlainText.h"
#include "platform/DataFiles.h"
#include "replay/Report.h"
#include "ui/screens/PlayScreen.h"
#include "ui/screens/TitleScreen.h"

#include <algorithm>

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
    std::vector<std::filesystem::path> inputs = inputsOf(file, read, options.input);
    std::ranges::copy(Profile::filesIn(userFolder()), std::back_inserter(inputs));
    checkOutputs(inputs, {{options.record}});

    Windowed game(def.level->name.empty() ? "Cogwick" : "Cogwick: " + printable(def.level->name),
                  options.inspector, options.catchUp);
    auto& screen = game.shell.show<PlayScreen>(def, LevelOrigin{file, read.files});
    screen.session().view().overlay.shown = options.colliders;
    screen.session().time().setPaused(options.paused);
    game.shell.run();
    if (options.input) { // A script's screen has no way out but to quit, so it is still there.
        fmt::print("{}\n", summaryOf(screen.session().scene()));
    }
    return exitDone;
}

} // namespace cogwick

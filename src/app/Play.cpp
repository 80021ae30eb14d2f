#include "app/Commands.h"
#include "app/Files.h"
#include "app/GameWindow.h"
#include "app/Outputs.h"
#include "replay/Report.h"
#include "ui/screens/PlayScreen.h"
#include "ui/screens/TitleScreen.h"

#include <algorithm>

namespace cogwick {

int title(const Game& game) {
    const auto window = std::make_shared<GameWindow>(game, "");
    window->shell().show<TitleScreen>();
    window->run();
    return exitDone;
}

int play(const Game& game, const PlayOptions& options) {
    const std::filesystem::path file = findLevel(game, options.level);
    const ReadResult read = readAndReport(game, options.level);
    const SessionDef def{
        .level = read.level, .script = loadScript(options.input), .recordTo = options.record};
    std::vector<std::filesystem::path> inputs = inputsOf(file, read, options.input);
    std::ranges::copy(Profile::filesIn(game.userFolder), std::back_inserter(inputs));
    checkOutputs(inputs, {{options.record}});

    const auto window = std::make_shared<GameWindow>(game, def.level->name, options.inspector);
    auto& screen = window->shell().show<PlayScreen>(def, LevelOrigin{file, read.files});
    screen.session().view().overlay.shown = options.colliders;
    screen.session().time().setPaused(options.paused);
    window->run(options.catchUp);
    if (options.input) { // A script's screen has no way out but to quit, so it is still there.
        fmt::print("{}\n", summaryOf(screen.session().scene()));
    }
    return exitDone;
}

} // namespace cogwick

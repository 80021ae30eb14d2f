#include "app/Commands.h"
#include "app/Files.h"
#include "app/GameWindow.h"
#include "app/Outputs.h"
#include "game/scene/Flaws.h"
#include "platform/Warning.h"
#include "replay/Report.h"
#include "share/Link.h"
#include "ui/screens/PlayScreen.h"
#include "ui/screens/TitleScreen.h"

#include <algorithm>

namespace cogwick {
namespace {

/// Of a pack it is the first that is unfinished, or for a script, the first of all.
std::pair<ReadResult, LevelOrigin> levelToPlay(const Game& game, const PlayOptions& options) {
    if (isLevelLink(options.level.file)) {
        return {readLevelLink(options.level.file, game.catalogue), {}};
    }
    const std::filesystem::path file = findLevel(game, options.level.file);
    if (!isPack(file)) {
        const ReadResult read = readPlayableLevel(file, game.catalogue, {}, options.level.part);
        return {read, {.file = file, .others = read.files, .part = options.level.part}};
    }
    const auto pack = std::make_shared<const Pack>(loadPack(options.level.file));
    const SaveGame save = options.input ? SaveGame() : Profile(game.userFolder, warn).save();
    const Stage stage = firstUnfinished(pack, save).value_or(Stage{pack});
    const ReadResult read = pack->read(stage.level(), game.catalogue);
    return {read, {stage.level().file, read.files, {}, stage, pack->source}};
}

} // namespace

int title(const Game& game) {
    const auto window = std::make_shared<GameWindow>(game, "");
    window->shell().show<TitleScreen>();
    window->run();
    return exitDone;
}

int play(const Game& game, const PlayOptions& options) {
    const auto [read, origin] = levelToPlay(game, options);
    report(read.diagnostics);
    const SessionDef def{.level = read.level,
                         .script = loadScript(options.input),
                         .recordTo = options.record,
                         .threads = options.threads};
    std::vector<std::filesystem::path> inputs = inputsOf(origin.file, read, options.input);
    inputs.emplace_back(options.level.file);
    std::ranges::copy(Profile::filesIn(game.userFolder), std::back_inserter(inputs));
    checkOutputs(inputs, {{options.record}});

    const auto window = std::make_shared<GameWindow>(game, def.level->name, options.inspector);
    auto& screen = window->shell().show<PlayScreen>(def, origin);
    screen.session().view().overlay.shown = options.colliders;
    screen.session().time().setPaused(options.paused);
    window->run(options.catchUp);
    if (options.input) { // A script's screen has no way out but to quit, so it is still there.
        fmt::print("{}\n", summaryOf(screen.session().scene()));
    }
    return exitDone;
}

} // namespace cogwick

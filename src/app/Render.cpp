#include "app/Commands.h"
#include "app/Files.h"
#include "app/Outputs.h"
#include "io/TextFile.h"
#include "replay/RouteDriver.h"
#include "ui/input/Prompts.h"
#include "view/LevelPicture.h"

namespace cogwick {

int render(const Game& game, const RenderOptions& options) {
    const std::string file = findLevel(game, options.level.file).string();
    const ReadResult read = readAndReport(game, options.level);
    checkOutputs(inputsOf(file, read), {{options.picture}});
    RouteRun run;
    if (options.route) {
        PlatformerGameScene played(read.level, game.catalogue);
        run = followRoute(played, file);
    }
    writeFileSafely(options.picture,
                    pictureOfLevel(PlatformerGameScene(read.level, game.catalogue), game.data,
                                   defaultKeyLabel, options.colliders, {run.path}));
    if (run.failure) { // After the picture, which shows where it went wrong.
        report({*run.failure});
    }
    return exitDone;
}

} // namespace cogwick

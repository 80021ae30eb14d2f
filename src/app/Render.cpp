#include "app/Commands.h"
#include "app/Files.h"
#include "app/Outputs.h"
#include "level/TextFile.h"
#include "replay/RouteDriver.h"
#include "ui/LevelPicture.h"

namespace cogwick {

int render(const RenderOptions& options) {
    const std::string file = findLevel(options.level).string();
    const ReadResult read = readAndReport(options.level);
    checkOutputs(inputsOf(file, read), {{options.picture}});
    RouteRun run;
    if (options.route) {
        PlatformerGameScene played(read.level);
        run = followRoute(played, file);
    }
    writeFileSafely(options.picture,
                    pictureOfLevel(PlatformerGameScene(read.level), options.colliders, run.path));
    if (run.failure) { // After the picture, which shows where it went wrong.
        report({*run.failure});
    }
    return exitDone;
}

} // namespace cogwick

#include "app/Commands.h"
#include "app/Files.h"
#include "level/TextFile.h"
#include "replay/RouteDriver.h"
#include "ui/LevelPicture.h"

namespace cogwick {

int render(const RenderOptions& options) {
    const std::string file = findLevel(options.level).string();
    const std::shared_ptr<const Level> level = loadLevel(options.level);
    requireSeparateFiles({file}, {options.picture});
    RouteRun run;
    if (options.route) {
        PlatformerGameScene played(level);
        run = followRoute(played, file);
    }
    writeFileSafely(options.picture,
                    pictureOfLevel(PlatformerGameScene(level), options.colliders, run.path));
    if (run.failure) { // After the picture, which shows where it went wrong.
        report({*run.failure});
    }
    return exitDone;
}

} // namespace cogwick

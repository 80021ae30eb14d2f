#include "app/Commands.h"
#include "app/Files.h"
#include "core/PlainText.h"
#include "game/Timing.h"
#include "replay/RouteDriver.h"
#include "ui/Campaign.h"

#include <fmt/format.h>

namespace cogwick {

int verify(const std::vector<std::string>& levels) {
    return forEachLevel(levels, [](const std::string& argument) {
        PlatformerGameScene scene(loadLevel(argument));
        if (const RouteRun run = followRoute(scene, findLevel(argument).string()); run.failure) {
            report({*run.failure});
        }
        fmt::print("{}: ok, {:.2f} s, {} of {} coins\n", printable(argument),
                   secondsAt(scene, scene.stepCount()), scene.progress().coins.size(),
                   coinsIn(scene.level()));
    });
}

} // namespace cogwick

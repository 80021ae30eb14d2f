#include "app/Commands.h"
#include "app/Files.h"
#include "core/PlainText.h"
#include "replay/RouteDriver.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {

int verify(const std::vector<std::string>& levels) {
    return forEachLevel(levels, [](const std::string& argument) {
        PlatformerGameScene scene(loadLevel(argument));
        if (const RouteRun run = followRoute(scene, findLevel(argument).string()); run.failure) {
            report({*run.failure});
        }
        fmt::print("{}: ok, {:.2f} s, {} of {} coins\n", printable(argument),
                   std::chrono::duration<double>(scene.stepDuration() * scene.stepCount()).count(),
                   scene.progress().coins.size(),
                   std::ranges::count(scene.level().objects, "Coin", &LevelObject::type));
    });
}

} // namespace cogwick

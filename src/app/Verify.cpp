#include "app/Commands.h"
#include "app/Files.h"
#include "core/PlainText.h"
#include "game/scene/Prizes.h"
#include "game/scene/Timing.h"
#include "replay/RouteDriver.h"

#include "replay/Legs.h"
#include <fmt/format.h>

namespace cogwick {

int verify(const Game& game, const std::vector<std::string>& levels,
           const std::optional<std::string>& legs) {
    return forEachLevel(game, levels, "", [&](const GivenLevel& given) {
        if (given.isPlayground) { // It need have no goal.
            return;
        }
        PlatformerGameScene scene(given.read.level, game.catalogue);
        if (const RouteRun run = followRoute(scene, given.file.string()); run.failure) {
            report({*run.failure});
        }
        if (legs) {
            std::error_code error;
            const std::filesystem::path path = *legs;
            report(followLegs(given.read.level, game.catalogue,
                              is_directory(path, error) ? path / given.file.stem().concat(".json")
                                                        : path));
        }
        fmt::print("{}: ok, {:.2f} s, {} of {} coins\n", printable(given.label),
                   secondsAt(scene, scene.stepCount()), scene.progress().coins.size(),
                   coinsIn(scene.level()));
    });
}

} // namespace cogwick

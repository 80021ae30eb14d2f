#include "app/Commands.h"
#include "app/Files.h"
#include "core/PlainText.h"
#include "game/scene/Flaws.h"
#include "level/Artwork.h"

#include <fmt/format.h>

namespace cogwick {

int check(const Game& game, const std::vector<std::string>& levels) {
    return forEachLevel(levels, [&](const std::string& argument) {
        const ReadResult result = readAndReport(game, argument);
        if (const std::shared_ptr<const Artwork>& artwork = result.level->artwork) {
            for (const std::string& fault : artwork->decodingFaults()) {
                report({{.severity = Severity::Warning,
                         .file = findLevel(game, argument).string(),
                         .cause = fault}});
            }
        }
        report(findFlaws(result, findLevel(game, argument).string(), game.catalogue));
        report(result.guesses);
        fmt::print("{}: ok\n", printable(argument));
    });
}

} // namespace cogwick

#include "app/Commands.h"
#include "app/Files.h"
#include "core/PlainText.h"
#include "game/scene/Flaws.h"
#include "level/Artwork.h"

#include <fmt/format.h>

namespace cogwick {

int check(const Game& game, const std::vector<std::string>& levels, const std::string& part) {
    return forEachLevel(game, levels, part, [&](const GivenLevel& given) {
        const ReadResult& result = given.read;
        if (const std::shared_ptr<const Artwork>& artwork = result.level->artwork) {
            for (const std::string& fault : artwork->decodingFaults()) {
                report(
                    {{.severity = Severity::Warning, .file = given.file.string(), .cause = fault}});
            }
        }
        report(findFlaws(result, given.file.string(), game.catalogue));
        report(result.guesses);
        fmt::print("{}: ok\n", printable(given.label));
    });
}

} // namespace cogwick

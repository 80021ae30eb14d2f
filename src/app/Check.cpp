#include "app/Commands.h"
#include "app/Files.h"
#include "core/PlainText.h"
#include "game/Flaws.h"
#include "level/Artwork.h"

#include <fmt/format.h>

namespace cogwick {

int check(const std::vector<std::string>& levels) {
    return forEachLevel(levels, [](const std::string& argument) {
        const ReadResult result = readAndReport(argument);
        if (const std::shared_ptr<const Artwork>& artwork = result.level->artwork) {
            for (const std::string& fault : artwork->decodingFaults()) {
                report({{.severity = Severity::Warning,
                         .file = findLevel(argument).string(),
                         .cause = fault}});
            }
        }
        report(findFlaws(result, findLevel(argument).string(), Catalogue::builtIn()));
        report(result.guesses);
        fmt::print("{}: ok\n", printable(argument));
    });
}

} // namespace cogwick

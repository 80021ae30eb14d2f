#include "app/Commands.h"
#include "app/Files.h"
#include "app/Outputs.h"
#include "core/PlainText.h"
#include "os/Files.h"
#include "share/Library.h"
#include "share/Packing.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

/// Prints the problems of all its levels, and throws if any is an error.
void reportOnPack(const Game& game, const std::string& path) {
    if (std::error_code error; std::filesystem::is_directory(path, error) && !isPack(path)) {
        throw FileError(
            path,
            R"(it has no pack.json, such as {"pack": 1, "name": "Mine", "levels": ["a.json"]})");
    }
    if (!isPack(path)) {
        readFileBytes(path); // It may not be there at all.
        throw FileError(path,
                        "this is not a pack, which is a folder with a pack.json or a zip of one");
    }
    if (forEachLevel(game, {path}, "", [](const GivenLevel& /*level*/) {}) != exitDone) {
        throw AlreadyReported();
    }
}

std::string levelsIn(const Pack& pack) {
    return fmt::format("{} level{}", pack.levels.size(), pack.levels.size() == 1 ? "" : "s");
}

} // namespace

int makePack(const Game& game, const PackOptions& options) {
    reportOnPack(game, options.folder);
    const Pack pack = openPack(options.folder).value();
    const CarriedFiles files = filesOf(pack, game.catalogue);
    std::vector<std::filesystem::path> inputs{options.folder};
    for (const auto& [name, bytes] : files) {
        inputs.push_back(pack.folder / name);
    }
    checkOutputs(inputs, {{options.output}});
    writeFileSafely(options.output, packed(files, options.output, game.catalogue));
    fmt::print(os::isStream(options.output) ? stderr : stdout, "{}: {}, {} files\n",
               printable(options.output), levelsIn(pack), files.size());
    return exitDone;
}

int install(const Game& game, const std::string& file) {
    reportOnPack(game, file);
    const auto [pack, isUpdate] = Library(game.userFolder, game.catalogue).install(file);
    fmt::print("{}: {}, {}\n", printable(pack.name), isUpdate ? "updated" : "installed",
               levelsIn(pack));
    return exitDone;
}

} // namespace cogwick

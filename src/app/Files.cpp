#include "app/Files.h"

#include "game/scene/Flaws.h"

#include <fmt/format.h>

#include "core/PlainText.h"
#include "game/scene/Prizes.h"
#include <algorithm>
#include <numeric>

namespace cogwick {

std::filesystem::path findLevel(const Game& game, const std::string& argument) {
    std::error_code error;
    const bool isName = argument.find('/') == std::string::npos &&
                        !std::filesystem::is_regular_file(argument, error) && !isPack(argument);
    return isName && is_regular_file(game.levelFile(argument), error)
               ? game.levelFile(argument)
               : std::filesystem::path(argument);
}

void report(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        fmt::print(stderr, "{}\n", diagnostic.format());
    }
    if (std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) > 0) {
        throw AlreadyReported();
    }
}

ReadResult readAndReport(const Game& game, const LevelChoice& level) {
    const std::filesystem::path file = findLevel(game, level.file);
    if (isPack(file)) {
        throw FileError(level.file, "this is a pack, and the command takes one level");
    }
    ReadResult result = readPlayableLevel(file, game.catalogue, {}, level.part);
    report(result.diagnostics);
    return result;
}

std::optional<InputScript> loadScript(const std::optional<std::string>& path) {
    if (!path) {
        return std::nullopt;
    }
    InputScript script = InputScript::fromFile(*path);
    report(script.errors());
    return script;
}

RecordingResult loadRecording(const Game& game, const std::string& path) {
    RecordingResult result = readRecordingFile(path, game.catalogue.schemas());
    report(result.diagnostics);
    return result;
}

Pack loadPack(const std::string& path) {
    PackResult result = openPack(path);
    report(result.diagnostics);
    return std::move(result.pack);
}

namespace {

/// `embers` has each level's count.
void warnOfShutExtras(const Pack& pack, std::span<const int> embers) {
    for (const Pack::World& world : pack.worlds) {
        const std::span own = embers.subspan(world.first, world.count);
        if (const int held = std::reduce(own.begin(), own.end());
            world.extra && held < world.embers) {
            report({{.severity = Severity::Warning,
                     .file = (pack.folder / Pack::listName).string(),
                     .cause = fmt::format("the extra level of {} can never open: it needs {} "
                                          "embers, and that world has {}",
                                          inQuotes(world.name), world.embers, held)}});
        }
    }
}

} // namespace

int forEachLevel(const Game& game, const std::vector<std::string>& arguments,
                 const std::string& part, const std::function<void(const GivenLevel&)>& work) {
    int status = exitDone;
    const auto goOnAfter = [&](const std::function<void()>& step) {
        try {
            step();
        } catch (const AlreadyReported&) {
            status = exitFailed;
        }
    };
    const auto visitPack = [&](const Pack& pack) {
        std::size_t index = 0;
        std::vector<int> embers;
        for (const Pack::Entry& level : pack.allLevels()) {
            const GivenLevel given{level.file.string(), level.file,
                                   pack.read(level, game.catalogue), ++index > pack.levels.size()};
            embers.push_back(given.read.level ? embersIn(*given.read.level) : 0);
            goOnAfter([&] {
                report(given.read.diagnostics);
                work(given);
            });
        }
        warnOfShutExtras(pack, embers);
    };
    for (const std::string& argument : arguments) {
        goOnAfter([&] {
            if (isPack(findLevel(game, argument))) {
                visitPack(loadPack(argument));
            } else {
                work({argument, findLevel(game, argument), readAndReport(game, {argument, part})});
            }
        });
    }
    return status;
}

} // namespace cogwick

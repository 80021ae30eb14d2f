#include "app/Files.h"

#include "app/Commands.h"
#include "game/scene/Flaws.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {

std::filesystem::path findLevel(const Game& game, const std::string& argument) {
    std::error_code error;
    const bool isName = argument.find('/') == std::string::npos &&
                        !std::filesystem::is_regular_file(argument, error);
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

ReadResult readAndReport(const Game& game, const std::string& argument) {
    ReadResult result = readPlayableLevel(findLevel(game, argument), game.catalogue);
    report(result.diagnostics);
    return result;
}

std::shared_ptr<const Level> loadLevel(const Game& game, const std::string& argument) {
    return readAndReport(game, argument).level;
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

int forEachLevel(const std::vector<std::string>& levels,
                 const std::function<void(const std::string&)>& work) {
    int status = exitDone;
    for (const std::string& level : levels) {
        try {
            work(level);
        } catch (const AlreadyReported&) {
            status = exitFailed;
        }
    }
    return status;
}

} // namespace cogwick

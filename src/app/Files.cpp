#include "app/Files.h"

#include "app/Commands.h"
#include "cogwick/game/Catalogue.h"
#include "cogwick/level/LevelReader.h"
#include "platform/DataFiles.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code error;
    if (exists(a, error)) {
        return is_regular_file(a, error) && equivalent(a, b, error);
    }
    return absolute(a, error).lexically_normal() == absolute(b, error).lexically_normal();
}

[[noreturn]] void throwUnwritable(const std::string& path) {
    throw FileError(path, "can't write it: " + std::generic_category().message(errno));
}

} // namespace

std::filesystem::path findLevel(const std::string& argument) {
    std::error_code error;
    if (argument.find('/') == std::string::npos &&
        !std::filesystem::is_regular_file(argument, error)) {
        for (const std::string& name : {argument + ".json", argument}) {
            if (std::filesystem::path shipped = dataFolder() / "levels" / name;
                is_regular_file(shipped, error)) {
                return shipped;
            }
        }
    }
    return argument;
}

void report(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        fmt::print(stderr, "{}\n", diagnostic.format());
    }
    if (std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) > 0) {
        throw AlreadyReported();
    }
}

ReadResult readAndReport(const std::string& argument) {
    ReadResult result = readLevelFile(findLevel(argument), Catalogue::builtIn().schemas());
    report(result.diagnostics);
    return result;
}

std::shared_ptr<const Level> loadLevel(const std::string& argument) {
    return readAndReport(argument).level;
}

std::optional<InputScript> loadScript(const std::optional<std::string>& path) {
    if (!path) {
        return std::nullopt;
    }
    InputScript script = InputScript::fromFile(*path);
    report(script.errors());
    return script;
}

RecordingResult loadRecording(const std::string& path) {
    RecordingResult result = readRecordingFile(path);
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

void requireSeparateFiles(std::vector<std::optional<std::string>> inputs,
                          const std::vector<std::optional<std::string>>& outputs) {
    for (const std::optional<std::string>& output : outputs) {
        for (const std::optional<std::string>& input : inputs) {
            if (output && input && isSameFile(*output, *input)) {
                throw FileError(*output,
                                "won't overwrite it: this command also uses it for something else");
            }
        }
        inputs.push_back(output);
    }
}

std::ofstream openOutput(const std::string& path) {
    std::ofstream file(path, std::ios::binary);
    if (!file) {
        throwUnwritable(path);
    }
    return file;
}

void closeOutput(std::ofstream& file, const std::string& path) {
    file.close();
    if (!file) {
        throwUnwritable(path);
    }
}

} // namespace cogwick

#include "app/Outputs.h"

#include "io/FileDraft.h"
#include "io/TextFile.h"
#include "level/FileResemblance.h"

#include "level/LevelDocument.h"
#include <algorithm>
#include <fmt/format.h>
#include <fstream>

namespace cogwick {
namespace {

/// By any spelling or link, and whether or not it exists.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code error;
    return !is_other(a, error) && (equivalent(a, b, error) || resolvedPath(a) == resolvedPath(b));
}

/// A picture, a trace, a recording or a pack. Any but the first can have a level's words in them.
bool isEarlierOutput(const std::string& path) {
    constexpr std::size_t longestOpening = 32;
    const std::string start = readFileStart(path, longestOpening);
    return start.starts_with("\x89PNG") || start.starts_with(R"({"step":1,"player":)") ||
           start.starts_with(R"({"recording":)") || start.starts_with("PK\3\4");
}

[[noreturn]] void refuse(const std::string& path, const std::string& reason) {
    throw FileError(path, "won't overwrite it: " + reason);
}

void checkWhatItReplaces(const std::string& path, bool isLevel) {
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) {
        return;
    }
    if (!std::ofstream(path, std::ios::app)) {
        refuse(path, "it is read-only");
    }
    const Resemblance old = isEarlierOutput(path)
                                ? Resemblance::None
                                : resemblanceOf(readFileStart(path, maxFileMebibytes << 20U));
    if (old == Resemblance::TiledPart) {
        refuse(path, "it is a Tiled tileset, template or project");
    }
    if (old == Resemblance::GameData) {
        refuse(path, "it is a save, settings, a campaign or a pack's list");
    }
    if (old == Resemblance::Level && !isLevel) {
        refuse(path, "it is a level, and this output is not");
    }
}

} // namespace

std::vector<std::filesystem::path> inputsOf(const std::filesystem::path& levelFile,
                                            const ReadResult& read,
                                            const std::optional<std::string>& script) {
    std::vector<std::filesystem::path> inputs = read.files;
    inputs.push_back(levelFile);
    if (script) {
        inputs.emplace_back(*script);
    }
    return inputs;
}

void checkOutputs(const std::vector<std::filesystem::path>& inputs,
                  const std::vector<Output>& outputs) {
    std::vector<std::filesystem::path> written;
    for (const Output& output : outputs) {
        if (!output.path) {
            continue;
        }
        const std::string& path = *output.path;
        const auto isIt = [&](const auto& other) { return isSameFile(path, other); };
        if (std::ranges::any_of(inputs, isIt)) {
            refuse(path, "it is an input of this command, or a file that one refers to");
        }
        if (os::isStream(path)) { // It loses nothing, and to open a pipe just to look would end it.
            continue;
        }
        if (std::ranges::any_of(written, isIt)) {
            refuse(path, "it is given for two outputs");
        }
        checkWhatItReplaces(path, output.isLevel);
        const FileDraft trial(path); // A bad path should fail now, and not after a long run.
        written.emplace_back(path);
    }
}

void writeLevel(const std::filesystem::path& file, const ReadResult& read,
                const std::string& output, const std::optional<Json>& route) {
    Json level = parseJson(nativeText(read.level->text(), read), file.string());
    if (route) {
        setMember(level, "route", *route);
    }
    moveToFolder(level, file.parent_path(), std::filesystem::path(output).parent_path());
    const std::string text = toTidyText(level);
    if (text.size() > maxFileMebibytes << 20U) {
        throw FileError(
            output, fmt::format("it would pass the file size limit of {} MiB", maxFileMebibytes));
    }
    if (std::error_code error;
        !os::isStream(output) && std::filesystem::is_regular_file(output, error) &&
        std::filesystem::file_size(output, error) > 0 && readFileBytes(output) != text) {
        const Diagnostic note{.severity = Severity::Note,
                              .file = output,
                              .cause = "what it held is kept in " +
                                       keepBackup(output).filename().string()};
        fmt::print(stderr, "{}\n", note.format());
    }
    writeFileSafely(output, text);
}

} // namespace cogwick

#include "app/Commands.h"
#include "app/Files.h"
#include "app/Outputs.h"
#include "io/FileDraft.h"
#include "io/TextFile.h"
#include "level/LevelDocument.h"

#include <fmt/format.h>

namespace cogwick {

int convert(const Game& game, const ConvertOptions& options) {
    const std::filesystem::path file = findLevel(game, options.level);
    const ReadResult read = readAndReport(game, options.level);
    checkOutputs(inputsOf(file, read), {{.path = options.output, .isLevel = true}});

    Json level = parseJson(nativeText(read.level->text(), read), file.string());
    moveToFolder(level, file.parent_path(), std::filesystem::path(options.output).parent_path());
    const std::string text = toTidyText(level);
    if (text.size() > maxFileMebibytes << 20U) {
        throw FileError(options.output, fmt::format("it would pass the file size limit of {} MiB",
                                                    maxFileMebibytes));
    }
    if (std::error_code error; !os::isStream(options.output) &&
                               std::filesystem::is_regular_file(options.output, error) &&
                               std::filesystem::file_size(options.output, error) > 0 &&
                               readFileBytes(options.output) != text) {
        const Diagnostic note{.severity = Severity::Note,
                              .file = options.output,
                              .cause = "what it held is kept in " +
                                       keepBackup(options.output).filename().string()};
        fmt::print(stderr, "{}\n", note.format());
    }
    writeFileSafely(options.output, text);
    return exitDone;
}

} // namespace cogwick

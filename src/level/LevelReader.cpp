#include "cogwick/level/LevelReader.h"

#include "core/Paintings.h"
#include "import/Import.h"
#include "io/Encoding.h"
#include "level/LevelWriter.h"
#include "level/NativeFormat.h"
#include "level/SourcedLevel.h"

#include <algorithm>
#include <set>

namespace cogwick {

ReadResult readLevelFile(const std::filesystem::path& path, const Schemas& schemas) {
    return readLevelFile(path, schemas, {});
}

ReadResult readLevel(std::string bytes, const std::string& fileName, const Schemas& schemas) {
    return readLevel(std::move(bytes), fileName, schemas, {});
}

const Diagnostic& firstError(const ReadResult& read) {
    return *std::ranges::find(read.diagnostics, Severity::Error, &Diagnostic::severity);
}

ReadResult readLevelFile(const std::filesystem::path& path, const Schemas& schemas,
                         const FileSource& source, std::string_view part) {
    try {
        return readLevel(source.read(path), path.string(), schemas, source, part);
    } catch (const FileError& error) {
        return {nullptr, {error.diagnostic()}};
    }
}

ReadResult readLevel(std::string bytes, const std::string& fileName, const Schemas& schemas,
                     const FileSource& source, std::string_view part) {
    const std::string text = toUtf8(std::move(bytes));
    Problems problems;
    LevelBuilder builder(schemas, problems, source, std::filesystem::path(fileName).parent_path());
    ReadResult result;
    RecognisedFile recognised = recogniseFile(text, problems);
    bool needsOtherFiles = recognised.needsOtherFiles();
    result.imported = recognised.format != FileFormat::Native;
    if (!part.empty() && recognised.format != FileFormat::Ldtk && problems.errorCount() == 0) {
        result.diagnostics.push_back(
            {.file = fileName,
             .cause = "--level is for an LDtk project, and this file is just one level"});
    } else if (result.imported) {
        importLevel(std::move(recognised), fileName, text, part, builder, result);
    } else if (recognised.json) {
        readNativeLevel(recognised.json->root(), builder, result);
        needsOtherFiles = !result.files.empty();
    }

    Level& level = builder.level();
    if (level.artwork) {
        const std::vector<std::filesystem::path>& images = level.artwork->files();
        result.files.insert(result.files.end(), images.begin(), images.end());
    }
    std::set<std::filesystem::path> listed;
    std::erase_if(result.files, [&](const auto& file) { return !listed.insert(file).second; });
    const bool isSound =
        problems.errorCount() == 0 &&
        std::ranges::count(result.diagnostics, Severity::Error, &Diagnostic::severity) == 0;
    if (isSound) {
        level.source = needsOtherFiles ? toTidyText(toJson(level)) : text;
        level.sourceAsWritten = needsOtherFiles && !result.imported ? text : "";
        level.paintings = std::make_shared<Paintings>();
        result.level = std::make_shared<const Level>(std::move(level));
    }
    const std::vector<Diagnostic> located = problems.locate(fileName, text);
    result.diagnostics.insert(result.diagnostics.begin(), located.begin(), located.end());
    return result;
}

} // namespace cogwick

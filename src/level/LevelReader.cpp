#include "cogwick/level/LevelReader.h"

#include "import/AgpFormat.h"
#include "import/tiled/TiledFormat.h"
#include "io/Encoding.h"
#include "io/TextFile.h"
#include "level/LevelWriter.h"
#include "level/NativeFormat.h"

#include <set>

namespace cogwick {

ReadResult readLevelFile(const std::filesystem::path& path, const Schemas& schemas) {
    try {
        return readLevel(readFileBytes(path), path.string(), schemas);
    } catch (const FileError& error) {
        return {nullptr, {error.diagnostic()}};
    }
}

ReadResult readLevel(std::string bytes, const std::string& fileName, const Schemas& schemas) {
    const std::string text = toUtf8(std::move(bytes));
    Problems problems;
    LevelBuilder builder(schemas, problems, std::filesystem::path(fileName).parent_path());
    ReadResult result;
    std::optional<JsonDocument> document =
        isXml(text) ? std::nullopt : JsonDocument::parse(text, problems);
    const bool isTiled = isXml(text) || (document && isTiledMap(document->root()));
    result.imported = isTiled || (document && isAgpLevel(document->root()));
    if (isTiled) {
        readTiledMap(fileName, text, std::move(document), builder, result);
    } else if (document) {
        (result.imported ? readAgpLevel : readNativeLevel)(document->root(), builder);
    }

    Level& level = builder.level();
    if (level.artwork) {
        const std::vector<std::filesystem::path> images = level.artwork->files();
        result.files.insert(result.files.end(), images.begin(), images.end());
    }
    std::set<std::filesystem::path> listed;
    std::erase_if(result.files, [&](const auto& file) { return !listed.insert(file).second; });
    const bool isSound = problems.errorCount() == 0 && result.diagnostics.empty();
    if (isSound) {
        level.source = isTiled ? toTidyText(toJson(level)) : text; // A map needs other files.
        result.level = std::make_shared<const Level>(std::move(level));
    }
    const std::vector<Diagnostic> located = problems.locate(fileName, text);
    result.diagnostics.insert(result.diagnostics.begin(), located.begin(), located.end());
    return result;
}

} // namespace cogwick

#include "cogwick/level/LevelReader.h"

#include "level/NativeFormat.h"
#include "level/TextFile.h"
#include "level/import/AgpFormat.h"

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
    std::shared_ptr<const Level> level;
    if (const std::optional<JsonDocument> document = JsonDocument::parse(text, problems)) {
        const JsonValue root = document->root();
        LevelBuilder builder(schemas, problems);
        if (isAgpLevel(root)) {
            readAgpLevel(root, builder);
        } else {
            readNativeLevel(root, builder);
        }
        if (problems.errorCount() == 0) {
            builder.level().source = text;
            level = std::make_shared<const Level>(std::move(builder.level()));
        }
    }
    return {level, problems.locate(fileName, text)};
}

} // namespace cogwick
